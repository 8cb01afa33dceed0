/* What all our programs do alike: find their files, set the language, and report bad input. */
#pragma once

#include <glib.h>

/* Call first. */
void gomoku_program_init(const char *name);
/* A path relative to the folder that holds the running program, wherever it was installed. */
char *gomoku_program_dup_path(const char *relative);
/* Prints one line on standard error, whatever the message quotes from its input. */
void gomoku_program_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
