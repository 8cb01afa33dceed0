#include "app/playing/message-card.h"

#include "app/playing/controls.h"
#include "app/playing/number-grid.h"
#include "app/widgets/announcer.h"
#include "app/widgets/css.h"
#include "app/wording/procedure.h"
#include "app/wording/status.h"
#include "app/wording/tournament.h"
#include "play/standing.h"

typedef enum { TITLE, DETAIL, NOTE, VERDICT, STANDING, N_LINES } Line;

struct _GomokuMessageCard {
    GtkBox parent_instance;

    GtkLabel *labels[N_LINES];
    GtkBox *buttons;
    GtkGrid *numbers;
};

G_DEFINE_FINAL_TYPE(GomokuMessageCard, gomoku_message_card, GTK_TYPE_BOX)

typedef struct {
    char *lines[N_LINES];
    char *captions[GOMOKU_MAX_BUTTONS];
    GomokuButtons buttons;
    int most_declared; /* 0 unless a person is to declare a number */
} Content;

static void content_clear(Content *content)
{
    for (int i = 0; i < N_LINES; i++)
        g_free(content->lines[i]);
    for (int i = 0; i < GOMOKU_MAX_BUTTONS; i++)
        g_free(content->captions[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Content, content_clear)

static void add_result(Content *content, GomokuSession *session, bool is_stacked)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuVerdict *verdict = gomoku_session_get_verdict(session);
    const GomokuOutcome outcome = gomoku_state_get_outcome(state);
    const GomokuScore score = gomoku_state_get_running_score(state);
    const GomokuResultWords words =
        gomoku_describe_result(&state->setup, &outcome, state->game.winning_row.length);
    content->lines[TITLE] = words.winner;
    content->lines[DETAIL] = words.how;
    content->lines[NOTE] = words.counts;
    content->lines[VERDICT] = verdict != NULL ? gomoku_describe_verdict(state, verdict) : NULL;
    content->lines[STANDING] = gomoku_describe_match_result(state);
    content->buttons = gomoku_choose_result_buttons(state);
    /* Under the board, the lines that matter least make room for the rating. */
    if (is_stacked && gomoku_ladder_game_init(&(GomokuLadderGame){0}, state)) {
        g_clear_pointer(&content->lines[NOTE], g_free);
        if (outcome.ending == GOMOKU_ENDING_ROW)
            g_clear_pointer(&content->lines[DETAIL], g_free);
    }
    /* The players' cards have the score too. */
    if (is_stacked || content->lines[STANDING] != NULL)
        return;
    if (gomoku_setup_is_match(&state->setup))
        content->lines[STANDING] = gomoku_describe_match_lead(state);
    else if (gomoku_score_count_games(&score) > 0)
        content->lines[STANDING] = gomoku_describe_running_score(&state->setup, &score);
}

/* A button for each decision that the opening procedure allows now, but for a declaration. */
static void add_choices(Content *content, GomokuSession *session)
{
    const GomokuState *state = gomoku_session_get_state(session);
    for (GomokuAct act = GOMOKU_TAKE_BLACK; act >= GOMOKU_OFFER_TEN; act--) {
        if (!gomoku_session_check(session, act, NULL))
            continue;
        char *caption = gomoku_explain_decision(state, act);
        content->captions[content->buttons.count] = caption;
        gomoku_buttons_add(&content->buttons,
                           (GomokuButton){.label = gomoku_get_decision_title(state, act),
                                          .action = "page.decide",
                                          .caption = caption,
                                          .decision = act});
    }
}

static void add_situation(Content *content, GomokuSession *session, const GomokuMessage *news)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const GomokuMessage message =
        news->title != NULL ? (GomokuMessage){g_strdup(news->title), g_strdup(news->detail)}
                            : gomoku_describe_situation(session);
    content->lines[TITLE] = message.title;
    content->lines[DETAIL] = message.detail;
    if (gomoku_session_is_paused(session) || gomoku_state_get_step(state) == GOMOKU_STEP_PLAY)
        return;
    add_choices(content, session);
    content->lines[NOTE] = gomoku_explain_step(state);
    if (gomoku_session_is_persons_turn(session))
        content->most_declared = gomoku_procedure_get_step(&state->procedure)->max_declared;
}

static void show_line(GomokuMessageCard *self, Line line, const char *text, bool is_centred)
{
    GtkLabel *label = self->labels[line];
    if (text == NULL)
        text = "";
    if (!g_str_equal(text, gtk_label_get_text(label))) {
        gtk_label_set_text(label, text);
        gomoku_announce(gtk_widget_get_parent(GTK_WIDGET(self)), text);
    }
    gtk_label_set_xalign(label, is_centred ? 0.5F : 0);
    gtk_label_set_justify(label, is_centred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
    gtk_widget_set_visible(GTK_WIDGET(label), text[0] != '\0');
}

void gomoku_message_card_show(GomokuMessageCard *self, GomokuSession *session,
                              const GomokuMessage *news, bool is_stacked)
{
    const GomokuState *state = gomoku_session_get_state(session);
    const bool is_result = gomoku_state_is_over(state);
    const bool is_warning = gomoku_session_get_warning(session) != NULL && news->title == NULL;
    g_auto(Content) content = {0};
    if (is_result)
        add_result(&content, session, is_stacked);
    else
        add_situation(&content, session, news);

    for (Line line = TITLE; line < N_LINES; line++)
        show_line(self, line, content.lines[line], is_result);
    gomoku_button_row_show(self->buttons, &content.buttons);
    gomoku_number_grid_show(self->numbers, content.most_declared);
    gtk_box_set_homogeneous(self->buttons, !is_result);
    gomoku_set_css_class(self, "result", is_result);
    gomoku_set_css_class(self, "victory", gomoku_state_has_person_won(state));
    gomoku_set_css_class(self, "cautioning", is_warning);
    gomoku_set_css_class(self, "accented", !is_result && !is_warning);
    gtk_widget_set_visible(GTK_WIDGET(self), content.lines[TITLE] != NULL);
}

void gomoku_message_card_repeat(GomokuMessageCard *self)
{
    for (Line line = TITLE; line <= DETAIL; line++)
        gomoku_announce(gtk_widget_get_parent(GTK_WIDGET(self)),
                        gtk_label_get_text(self->labels[line]));
}

static void gomoku_message_card_class_init(GomokuMessageCardClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "messagecard");
}

static void gomoku_message_card_init(GomokuMessageCard *self)
{
    static const char *const classes[N_LINES] = {"card-title", "how", "detail", "detail",
                                                 "standing"};
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "board-card");
    gtk_widget_add_css_class(GTK_WIDGET(self), "padded");
    for (Line line = TITLE; line < N_LINES; line++) {
        self->labels[line] = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                          PANGO_WRAP_WORD_CHAR, "vexpand", TRUE, NULL);
        gtk_widget_add_css_class(GTK_WIDGET(self->labels[line]), classes[line]);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->labels[line]));
    }
    self->buttons = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->buttons), "button-row");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->buttons));
    self->numbers = g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3,
                                 "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->numbers), "number-grid");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->numbers));
}
