/* The Gomocup protocol, on standard input and output. docs/protocol.md describes it. */
#pragma once

/* Returns at END, or at the end of the input. */
void gomoku_protocol_serve(void);
