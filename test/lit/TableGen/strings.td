// No string in a record becomes code in the generated C++.

// RUN: sluice-tblgen --gen-registration %s -o %t.inc
// RUN: sluice-tblgen --gen-interfaces %s >> %t.inc
// RUN: sluice-tblgen --gen-configs %s >> %t.inc
// RUN: grep -q ESCAPED %t.inc
// RUN: grep -v '^#include' %t.inc | %{cxx} -x c++ -E -P -w -DESCAPED=became_code - > %t.tokens
// RUN: not grep became_code %t.tokens
// RUN: grep -q 'class OddAttr' %t.tokens

// RUN: sed 's/"getSize"/"f(); int g"/; s/"odd"/"a b"/; s/"size"/"x\\"y"/' %s > %t.td
// RUN: not sluice-tblgen --gen-interfaces %t.td 2>&1 | FileCheck %s
// CHECK: error: 'f(); int g' cannot name a method
// CHECK: error: 'a b' cannot name a config
// CHECK: error: 'x"y' cannot name a field

include "Sluice/Schema/Targets.td"

defvar Text = "\" ESCAPED \\\" ESCAPED */ ESCAPED )\" ESCAPED \n ESCAPED {0} \\";

def Size : ConfigMethod<"getSize", IntValue, Text>;
def : ConfigInterface<"Sized"> {
  let summary = Text;
  let methods = [Size];
}
def : Config<"odd"> {
  let summary = Text;
  let fields = [Field<"size", IntValue, Size>];
  let rules = [EachAtMost<FieldNamed<"size">, TargetLimit<Text>>];
}
def : Target<"t", [Assume<because = Text>]> { let summary = Text; }
