#pragma once

/* Compiles a function, with all that it calls, for processors with AVX2 too. The loader picks one,
 * before the thread sanitizer would be ready for it. The results are the same. */
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define GOMOKU_AVX2_CLONE __attribute__((flatten, target_clones("arch=x86-64-v3", "default")))
#else
#define GOMOKU_AVX2_CLONE
#endif
