plain_benchmarks += {
  'bench/kernels': [],
  'bench/ladder': level_stats_dep,
  'bench/levels': level_stats_dep,
  'bench/renju-openings': self_play_dep,
  'bench/search': level_stats_dep,
  'bench/swap2': self_play_dep,
}
window_benchmarks += ['bench/start-up', 'bench/drawing', 'bench/main-loop']
