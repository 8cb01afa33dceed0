foreach name, format : {'sgf': 'SGF', 'psq': 'PSQ', 'renlib': 'RENLIB', 'moves': 'MOVES'}
  executable('fuzz-' + name, 'fuzz-reader.c',
    c_args: '-DFUZZED_FORMAT=GOMOKU_FORMAT_' + format,
    link_args: '-fsanitize=fuzzer',
    dependencies: gomoku_dep,
  )
endforeach

executable('fuzz-protocol', 'fuzz-protocol.c',
  link_args: [
    '-fsanitize=fuzzer',
    '-Wl,--wrap=gomoku_conditions_make_request,--wrap=gomoku_engine_reset',
  ],
  dependencies: protocol_dep,
)
