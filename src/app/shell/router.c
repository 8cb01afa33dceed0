#include "app/shell/router.h"

#include "app/challenge/challenge-page.h"
#include "app/named-opening/named-opening-page.h"
#include "app/puzzle-set/puzzle-set-page.h"
#include "app/shell/open-file.h"
#include "app/shell/play-from-here.h"

void gomoku_router_open(GomokuWindow *window, const GomokuRoute *route)
{
    const GomokuServices *services = gomoku_window_get_services(window);
    switch (route->kind) {
    case GOMOKU_ROUTE_RECORD:
        gomoku_open_record(window, route->record, route->path);
        break;
    case GOMOKU_ROUTE_DOCUMENT:
        gomoku_open_document(window, route->document);
        break;
    case GOMOKU_ROUTE_STORED_GAME:
        gomoku_open_stored_game(window, route->path);
        break;
    case GOMOKU_ROUTE_PLAY_FROM_HERE:
        gomoku_play_from_here(window, route->game);
        break;
    case GOMOKU_ROUTE_PLAY_PROCEDURE:
        gomoku_play_procedure(window, route->opening);
        break;
    case GOMOKU_ROUTE_REVIEW:
        gomoku_open_record(window, route->record, NULL);
        gtk_widget_activate_action(GTK_WIDGET(window), "page.review", NULL);
        break;
    case GOMOKU_ROUTE_CHALLENGE:
        gomoku_window_push(
            window, gomoku_challenge_page_new(services, route->challenge, route->shows_answer));
        break;
    case GOMOKU_ROUTE_COURSE:
        gomoku_window_push(window, gomoku_challenge_page_new_for_course(services, route->course));
        break;
    case GOMOKU_ROUTE_PUZZLE_SET:
        gomoku_window_push(window, gomoku_puzzle_set_page_new(services, route->course.set));
        break;
    case GOMOKU_ROUTE_NAMED_OPENING:
        gomoku_window_push(window, gomoku_named_opening_page_new(services, route->named_opening));
        break;
    }
}
