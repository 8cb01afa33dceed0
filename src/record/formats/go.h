/* Tells Go from five in a row, since many five-in-a-row programs write Go's game number. */
#pragma once

#include "record/record.h"

bool gomoku_record_is_go(const GomokuRecord *record, int size);
bool gomoku_record_has_go_rules(const GomokuRecord *record);
