{GOMOKU_PUZZLES_WIN_IN_TWO, 2, "x", "freestyle", "g8", "h8a1i8a2j8b5"},
