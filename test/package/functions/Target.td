include "Sluice/Targets/CPU.td"
include "Name.td"

def : DerivedTarget<"mine", CPU, [Disable<unwanted>]> {
  let summary = title;
}
