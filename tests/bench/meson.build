plain_benchmarks += {
  'bench/kernels': [],
  'bench/levels': lab_dep,
  'bench/search': lab_dep,
  'bench/swap2': [],
}
window_benchmarks += ['bench/start-up', 'bench/drawing', 'bench/main-loop']
