/* The New Game dialog's rule sets, and the switches that mix a custom one.
 *
 * Signal:
 *   changed  the rules may have */
#pragma once

#include "rules/rule-set.h"

#include <adwaita.h>

#define GOMOKU_TYPE_RULES_FORM (gomoku_rules_form_get_type())
G_DECLARE_FINAL_TYPE(GomokuRulesForm, gomoku_rules_form, GOMOKU, RULES_FORM, GtkBox)

void gomoku_rules_form_show(GomokuRulesForm *self, const GomokuRules *rules);
GomokuRules gomoku_rules_form_read(GomokuRulesForm *self);
