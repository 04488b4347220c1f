measure_test = {
  'env': test_vars,
  'depends': [carom, bundled_plugins],
  'protocol': 'tap',
  'suite': 'measures',
  'timeout': 300,
}

test('measures', executable('test-measures', 'test-measures.c', dependencies: [carom_dep, libm]),
     kwargs: measure_test)
test('charts', executable('test-charts', 'test-charts.c', dependencies: [carom_dep, chart_dep, libm]),
     kwargs: measure_test)
test('series', python, args: files('test_series.py'), kwargs: measure_test)
