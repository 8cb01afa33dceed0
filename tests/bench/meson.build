plain_benchmarks += {
  'bench/kernels': [],
  'bench/levels': level_stats_dep,
  'bench/search': level_stats_dep,
  'bench/swap2': [],
}
window_benchmarks += ['bench/start-up', 'bench/drawing', 'bench/main-loop']
