// A name that TableGen's parser does not know gets a hint, and a bad option is refused where it is set.

// RUN: sluice-verify %s
// RUN: sed 's/<PreVectorize/<PreVectorise/' %s > %t.td && not sluice-verify %t.td 2>&1 | FileCheck %s --check-prefix=DEF
// RUN: sed 's/\[CSE<>/[CSE/' %s > %t.td && not sluice-verify %t.td 2>&1 | FileCheck %s --check-prefix=BARE
// RUN: sed 's/Canonicalizer</Canonicaliser</' %s > %t.td && not sluice-verify %t.td 2>&1 | FileCheck %s --check-prefix=CLASS
// RUN: sed 's/: DerivedTarget/: DerivedTraget/' %s > %t.td && not sluice-verify %t.td 2>&1 | FileCheck %s --check-prefix=BASE
// RUN: sed 's/, CPU, /, CPU<>, /' %s > %t.td && not sluice-verify %t.td 2>&1 | FileCheck %s --check-prefix=RECORD
// RUN: sed 's/maxIterations =/max_iterations =/' %s > %t.td && not sluice-verify %t.td 2>&1 | FileCheck %s --check-prefix=OPTION
// RUN: sed 's/"x86-64-v3"/"x86-64-v9"/' %s > %t.td && not sluice-verify %t.td 2>&1 | FileCheck %s --check-prefix=VALUE

include "Sluice/Targets/CPU.td"

def Mine : DerivedTarget<"mine", CPU, [InjectAt<PreVectorize, [CSE<>, Canonicalizer<maxIterations = 4>]>]> {
  // DEF: .td:[[@LINE-1]]:{{.*}} did you mean 'PreVectorize'?
  // BARE: .td:[[@LINE-2]]:{{.*}} it is a class, so write 'CSE<>'
  // CLASS: .td:[[@LINE-3]]:{{.*}} did you mean 'Canonicalizer'?
  // BASE: .td:[[@LINE-4]]:{{.*}} did you mean 'DerivedTarget'?
  // RECORD: .td:[[@LINE-5]]:{{.*}} it is a record, and takes no '<>'
  // OPTION: .td:[[@LINE-6]]:{{.*}} did you mean 'maxIterations'?
  let options = [SetOption<"triple", "x86_64-linux-gnu">,
                 SetOption<"cpu", "x86-64-v3">];
  // VALUE: .td:[[@LINE-1]]:{{.*}} error: {{.*}}'x86-64-v9'
}
