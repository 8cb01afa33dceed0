/* The end of a session's game: resigning, draw offers, and the verdict on the opening. */
#pragma once

#include "play/assess.h"
#include "play/session.h"

/* Of a draw offered to the computer in this position. */
typedef enum { GOMOKU_OFFER_NONE, GOMOKU_OFFER_PENDING, GOMOKU_OFFER_DECLINED } GomokuOffer;

/* The person against the computer; between friends, whoever's turn it is. */
int gomoku_session_get_resigning_seat(GomokuSession *self);
bool gomoku_session_can_resign(GomokuSession *self);
void gomoku_session_resign(GomokuSession *self);

/* Once in a position, on a person's turn, after the colours are settled. */
bool gomoku_session_can_offer_draw(GomokuSession *self);
/* The computer thinks it over. Friends have agreed before this is called. */
void gomoku_session_offer_draw(GomokuSession *self);
GomokuOffer gomoku_session_get_offer(GomokuSession *self);

/* How the opening procedure's last position stood. NULL until a moment after the game's end. */
const GomokuVerdict *gomoku_session_get_verdict(GomokuSession *self);
