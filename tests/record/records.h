/* What the tests of records and their formats share. */
#pragma once

#include "record/details.h"
#include "record/formats.h"
#include "record/main-line.h"
#include "record/tree.h"
#include "support/support.h"

/* A RenLib file's header, and a file's bytes with their length, NULs and all. */
#define RENLIB "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
#define BYTES(literal) (literal), sizeof(literal) - 1

/* The file's only game. */
GomokuRecord *read_record(const char *bytes, gsize length);
/* "rules size: moves ! warning" for each game, with " | " between; or the error's message. */
char *summarise_file(const char *bytes, gsize length);
/* The record as SGF, without the header that all have or the line ends around the root. */
char *format_tree(const GomokuRecord *record);
