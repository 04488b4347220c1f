/* The statistics, against known values and against sorting. */
#include <carom/carom.h>

#include <math.h>
#include <stdlib.h>

static void test_wilson(void)
{
  /* The ends are the roots in p of (successes / trials - p)^2 = 1.96^2 p (1 - p) / trials. */
  const struct {
    uint64_t successes, trials;
    double low, high;
  } cases[] = {{81, 263, 0.2553, 0.3662}, {15, 148, 0.0624, 0.1605}, {0, 20, 0, 0.1611},
               {1, 29, 0.0061, 0.1718},   {29, 29, 0.8830, 1},       {0, 0, 0, 1}};

  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    CaromEstimate rate = carom_estimate_rate(cases[i].successes, cases[i].trials);

    g_assert_cmpfloat_with_epsilon(rate.low, cases[i].low, 5e-5);
    g_assert_cmpfloat_with_epsilon(rate.high, cases[i].high, 5e-5);
  }
}

/* The numbers 1 to n have a variance of n(n + 1)/12. */
static void test_student(void)
{
  const struct {
    int count;
    double t;
  } cases[] = {{2, 12.706}, {5, 2.776}, {10, 2.262}, {31, 2.042}, {121, 1.980}};

  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(CaromSample) sample = carom_sample_new();
    int n = cases[i].count;

    for (int number = 1; number <= n; number++)
      carom_sample_add(sample, 1e9 + number);

    CaromEstimate mean = carom_sample_mean(sample);
    g_assert_cmpfloat_with_epsilon(mean.value, 1e9 + (n + 1) / 2.0, 1e-5);
    g_assert_cmpfloat_with_epsilon((mean.high - mean.value) / sqrt((n + 1) / 12.0), cases[i].t,
                                   6e-4);
  }
}

static void test_few_numbers(void)
{
  g_autoptr(CaromSample) sample = carom_sample_new();

  g_assert_cmpfloat(carom_sample_percentile(sample, 50), ==, 0);
  carom_sample_add(sample, NAN);
  carom_sample_add(sample, INFINITY);
  carom_sample_add(sample, -7);
  g_assert_cmpuint(carom_sample_count(sample), ==, 1);
  g_assert_cmpfloat(carom_sample_percentile(sample, 50), ==, -7);
  g_assert_true(isinf(carom_sample_mean(sample).high));
}

static int compare(const void *first, const void *second)
{
  double a = *(const double *)first, b = *(const double *)second;

  return (a > b) - (a < b);
}

static void check_percentiles(int count, double low, double high, double tolerance)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autoptr(CaromSample) sample = carom_sample_new();
  g_autofree double *numbers = g_new(double, count);

  for (int i = 0; i < count; i++)
    carom_sample_add(sample, numbers[i] = g_rand_double_range(random, low, high));
  qsort(numbers, (size_t)count, sizeof *numbers, compare);
  for (int percent = 1; percent < 100; percent++)
    g_assert_cmpfloat(
        fabs(carom_sample_percentile(sample, percent) - numbers[percent * count / 100 - 1]), <=,
        tolerance);
  g_assert_cmpfloat(carom_sample_percentile(sample, 0), ==, numbers[0]);
  g_assert_cmpfloat(carom_sample_percentile(sample, 100), ==, numbers[count - 1]);
}

static void test_percentiles(void)
{
  check_percentiles(4000, -1000, 1000, 0);
  check_percentiles(50000, -1000, 1000, 4);
  check_percentiles(50000, 1e9, 1e9 + 1, 1e-3);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sample/wilson", test_wilson);
  g_test_add_func("/sample/student", test_student);
  g_test_add_func("/sample/few-numbers", test_few_numbers);
  g_test_add_func("/sample/percentiles", test_percentiles);
  return g_test_run();
}
