include "Sluice/Targets/VM.td"

def : DerivedTarget<"my-vm", VM, [InjectAt<PreLink, [CSE<>]>]>;
