// What the project's passes may ask of an op's config.

#ifndef HORNER_INTERFACES_TD
#define HORNER_INTERFACES_TD

include "Sluice/Schema/Configs.td"

def Chains : ConfigMethod<"getChains", IntValue, "number of chains">;

def SchemeInterface : ConfigInterface<"SchemeAttrInterface"> {
  let summary = "How a polynomial is evaluated";
  let methods = [Chains];
}

#endif // HORNER_INTERFACES_TD
