/* The commands and reports that Yixin-Board adds to the protocol. It sends the row before the
 * column, which changes nothing but the names of points in the text that it shows. */
#pragma once

#include "protocol/brain.h"

GomokuHandler gomoku_yixin_show_info;
GomokuHandler gomoku_yixin_show_forbidden;
GomokuHandler gomoku_yixin_clear_hash;
GomokuHandler gomoku_yixin_find_best_lines;
GomokuHandler gomoku_yixin_find_defences;
GomokuHandler gomoku_yixin_swap2_step1;
GomokuHandler gomoku_yixin_swap2_step2;
GomokuHandler gomoku_yixin_swap2_step3;

/* The search for a move. It reports each depth if INFO show_detail asks for that. */
GomokuPoint gomoku_yixin_search(GomokuBrain *brain, const GomokuGame *game,
                                const GomokuRequest *request);
