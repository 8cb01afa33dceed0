library_sources += files(
  'accumulator.c',
  'inputs.c',
  'kernels-avx2.c',
  'kernels-avx512.c',
  'kernels-neon.c',
  'kernels-portable.c',
  'kernels.c',
  'network.c',
)

# The copy is renewed with the weights, which the compiler does not report as a dependency.
library_sources += custom_target(
  input: 'built-in.S',
  output: 'network-data.S',
  depend_files: 'network.bin',
  command: ['cp', '@INPUT@', '@OUTPUT@'],
)
network_file_argument = '-DGOMOKU_NETWORK_FILE="@0@"'.format(meson.current_source_dir() / 'network.bin')
