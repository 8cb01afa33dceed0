foreach name : ['bdt', 'c5', 'link', 'moves', 'playok', 'pos', 'psq', 'renlib', 'rif', 'sav', 'sgf']
  executable('fuzz-' + name, 'fuzz-reader.c',
    c_args: '-DFUZZED_FORMAT=GOMOKU_FORMAT_' + name.to_upper(),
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
