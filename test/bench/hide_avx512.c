// Holds a library that has no such setting to AVX2. Linux makes each CPUID
// instruction of this process trap, and the answer then leaves out the newer
// extensions, as a CPU without them would.

#define _GNU_SOURCE

#include <asm/prctl.h>
#include <cpuid.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

static bool allowCPUID(bool isAllowed) {
  return syscall(SYS_arch_prctl, ARCH_SET_CPUID, isAllowed) == 0;
}

static void answerCPUID(int number, siginfo_t *info, void *context) {
  greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it is the address of code.
  const unsigned char *code = (const unsigned char *)registers[REG_RIP];
  if (info->si_code != SI_KERNEL || code[0] != 0x0F || code[1] != 0xA2) {
    signal(number, SIG_DFL);
    return;
  }
  unsigned leaf = registers[REG_RAX], part = registers[REG_RCX], a, b, c, d;
  allowCPUID(true);
  __cpuid_count(leaf, part, a, b, c, d);
  allowCPUID(false);
  if (leaf == 7 && part == 0) {
    b &= ~(bit_AVX512F | bit_AVX512DQ | bit_AVX512IFMA | bit_AVX512CD |
           bit_AVX512BW | bit_AVX512VL);
    c &= ~(bit_AVX512VBMI | bit_AVX512VBMI2 | bit_AVX512VNNI |
           bit_AVX512BITALG | bit_AVX512VPOPCNTDQ);
    d &= ~(0xFU << 22); // AMX, and AVX-512 on f16.
  } else if (leaf == 7) {
    a = b = c = d = 0; // AVX-VNNI, AVX10 and the like.
  }
  registers[REG_RAX] = a;
  registers[REG_RBX] = b;
  registers[REG_RCX] = c;
  registers[REG_RDX] = d;
  registers[REG_RIP] += 2;
}

/// Acts on this thread and on those that it starts. False if the CPU or the
/// kernel cannot trap CPUID.
// NOLINTNEXTLINE(misc-use-internal-linkage): peer.py calls it.
bool hideAVX512(void) {
  struct sigaction action = {.sa_sigaction = answerCPUID,
                             .sa_flags = SA_SIGINFO};
  unsigned a, b, c, d;
  return sigaction(SIGSEGV, &action, NULL) == 0 && allowCPUID(false) &&
         __get_cpuid_count(7, 0, &a, &b, &c, &d) && !(b & bit_AVX512F);
}
