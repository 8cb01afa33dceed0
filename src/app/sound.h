/* Plays a session's sounds, where there is a sound server, and is silent where there is none. */
#pragma once

#include "play/session.h"

void gomoku_sound_follow(GomokuSession *session, GSettings *settings);
