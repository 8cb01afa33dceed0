#include "app/shell/application.h"
#include "play/program.h"

#include <glib/gi18n.h>

int main(int argc, char **argv)
{
    gomoku_program_init("gomoku");
    g_set_application_name(_("Gomoku"));
    g_autoptr(GomokuApplication) application = gomoku_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
