/* Means, percentiles and rates, in bounded memory.
 *
 * A sample counts each distinct number in a sorted table. When the table is full, every number
 * gives up its last bit and neighbours merge, so the table does not depend on the order of adding.
 */
#include <carom/explain.h>

#include <math.h>
#include <string.h>

enum { MAX_BINS = 4096 };

/* The 97.5th percentile of the normal distribution. */
static const double Z = 1.959963984540054;

typedef struct {
  double number;
  uint64_t count;
} SampleBin;

struct CaromSample {
  uint64_t count;
  double mean, squares; /* Welford's running mean and sum of squared deviations */
  double least, most;
  GArray *bins;
  unsigned dropped_bits;
};

CaromEstimate carom_estimate_rate(uint64_t successes, uint64_t trials)
{
  if (trials == 0)
    return (CaromEstimate){0, 0, 1};

  double n = (double)trials, rate = (double)MIN(successes, trials) / n;
  double centre = (rate + Z * Z / (2 * n)) / (1 + Z * Z / n);
  double reach = Z * sqrt(rate * (1 - rate) / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n);

  return (CaromEstimate){rate, rate == 0 ? 0 : centre - reach, rate == 1 ? 1 : centre + reach};
}

CaromSample *carom_sample_new(void)
{
  CaromSample *sample = g_new0(CaromSample, 1);

  sample->bins = g_array_new(FALSE, FALSE, sizeof(SampleBin));
  return sample;
}

void carom_sample_free(CaromSample *sample)
{
  if (!sample)
    return;
  g_array_unref(sample->bins);
  g_free(sample);
}

static double without_bits(double number, unsigned dropped)
{
  uint64_t bits;

  memcpy(&bits, &number, sizeof bits);
  bits = bits >> dropped << dropped;
  memcpy(&number, &bits, sizeof bits);
  return number;
}

/* With no fraction left there are fewer than MAX_BINS finite numbers, so this always ends. */
static void drop_a_bit(CaromSample *sample)
{
  SampleBin *bins = &g_array_index(sample->bins, SampleBin, 0);
  guint kept = 0;

  sample->dropped_bits++;
  for (guint i = 0; i < sample->bins->len; i++) {
    SampleBin bin = {without_bits(bins[i].number, sample->dropped_bits), bins[i].count};

    if (kept > 0 && bins[kept - 1].number == bin.number)
      bins[kept - 1].count += bin.count;
    else
      bins[kept++] = bin;
  }
  g_array_set_size(sample->bins, kept);
}

/* The first bin whose number is not below this one. */
static guint find_bin(const GArray *bins, double number)
{
  guint low = 0, high = bins->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (g_array_index(bins, SampleBin, middle).number < number)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void count_in_bin(CaromSample *sample, double number)
{
  for (GArray *bins = sample->bins;; drop_a_bit(sample)) {
    SampleBin bin = {without_bits(number, sample->dropped_bits), 1};
    guint at = find_bin(bins, bin.number);

    if (at < bins->len && g_array_index(bins, SampleBin, at).number == bin.number) {
      g_array_index(bins, SampleBin, at).count++;
      return;
    }
    if (bins->len < MAX_BINS) {
      g_array_insert_val(bins, at, bin);
      return;
    }
  }
}

void carom_sample_add(CaromSample *sample, double number)
{
  if (!isfinite(number))
    return;

  double deviation = number - sample->mean;

  sample->least = sample->count ? fmin(sample->least, number) : number;
  sample->most = sample->count ? fmax(sample->most, number) : number;
  sample->count++;
  sample->mean += deviation / (double)sample->count;
  sample->squares += deviation * (number - sample->mean);
  count_in_bin(sample, number);
}

uint64_t carom_sample_count(const CaromSample *sample)
{
  return sample->count;
}

/* The 97.5th percentile of Student's t: a table, then the Cornish-Fisher series in 1/degrees. */
static double student(uint64_t degrees)
{
  static const double few[] = {12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060};
  double x = 1 / (double)degrees;

  if (degrees <= G_N_ELEMENTS(few))
    return few[degrees - 1];
  return Z + x * (2.372271 + x * (2.822499 + x * (2.555850 + x * 1.589534)));
}

CaromEstimate carom_sample_mean(const CaromSample *sample)
{
  double n = (double)sample->count, reach = INFINITY;

  if (sample->count > 1)
    reach = student(sample->count - 1) * sqrt(sample->squares / (n - 1) / n);
  return (CaromEstimate){sample->mean, sample->mean - reach, sample->mean + reach};
}

double carom_sample_percentile(const CaromSample *sample, double percent)
{
  double rank = percent * (double)sample->count / 100;
  uint64_t seen = 0;

  if (percent <= 0)
    return sample->least;
  for (guint i = 0; percent < 100 && i < sample->bins->len; i++) {
    const SampleBin *bin = &g_array_index(sample->bins, SampleBin, i);

    seen += bin->count;
    if ((double)seen >= rank)
      return CLAMP(bin->number, sample->least, sample->most);
  }
  return sample->most;
}
