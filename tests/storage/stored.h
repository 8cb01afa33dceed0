/* Stored games for the tests, against Hard with the person as Black. */
#pragma once

#define STORED(time, undos, moves)                                                                 \
    "(;GM[4]SZ[15]RU[freestyle]XV[1]XS[person:hard]XB[0]XA[1]XT[" time "]XH[0]XU[" undos "]" moves \
    ")"
#define UNFINISHED ";B[aa];W[bb]"
#define WON ";B[hh];W[aa];B[ih];W[ba];B[jh];W[ca];B[kh];W[da];B[lh]"
#define LOST ";B[hh];W[aa];B[ih];W[ba];B[jh];W[ca];B[kh];W[da];B[oo];W[ea]"
