/* Puts network.bin into the program, aligned to a cache line, which a GResource would not be. */
    .section .rodata
    .balign 64
    .globl gomoku_built_in_network, gomoku_built_in_size
gomoku_built_in_network:
    .incbin GOMOKU_NETWORK_FILE
.Lend:
    .balign 4
gomoku_built_in_size:
    .long .Lend - gomoku_built_in_network

    .section .note.GNU-stack, "", %progbits
