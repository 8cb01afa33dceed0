#include "engine/network/kernels.h"

int gomoku_kernels_list(const GomokuKernels *sets[GOMOKU_MAX_KERNEL_SETS])
{
    int count = 0;
    sets[count++] = &gomoku_portable_kernels;
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2"))
        return count;
    sets[count++] = &gomoku_avx2_kernels;
    /* VBMI2 is not used. The processors without it lower their clock for 512-bit work. */
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512vbmi2"))
        sets[count++] = &gomoku_avx512_kernels;
#elif defined(__aarch64__)
    sets[count++] = &gomoku_neon_kernels;
#endif
    return count;
}

const GomokuKernels *gomoku_kernels_get_fastest(void)
{
    const GomokuKernels *sets[GOMOKU_MAX_KERNEL_SETS];
    return sets[gomoku_kernels_list(sets) - 1];
}
