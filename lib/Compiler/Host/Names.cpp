// Reads the attributes that name inputs, results and sizes.

#include "Names.h"

#include "sluice/Host/Dialect.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::host;

static constexpr StringLiteral kName = "sluice.name";
static constexpr StringLiteral kUpstreamName = "ml_program.identifier";
static constexpr StringLiteral kSizeNames = "sluice.size_names";

/// A null character would cut the name short in C.
static bool isName(Attribute attribute) {
  auto text = dyn_cast<StringAttr>(attribute);
  return text && !text.getValue().contains('\0');
}

static FailureOr<DictionaryAttr>
pickNames(DictionaryAttr all, Type type,
          function_ref<InFlightDiagnostic()> refuse) {
  NamedAttrList given(all), picked;
  StringRef key = given.get(kName) ? kName : kUpstreamName;
  if (Attribute name = given.get(key)) {
    if (!isName(name))
      return refuse() << "needs a string for its '" << key << "'";
    picked.set(kName, name);
  }
  if (Attribute sizes = given.get(kSizeNames)) {
    auto list = dyn_cast<ArrayAttr>(sizes);
    auto tensor = dyn_cast<RankedTensorType>(type);
    size_t rank = tensor ? tensor.getRank() : 0;
    if (!list || list.size() != rank || !llvm::all_of(list, isName))
      return refuse() << "has rank " << rank << ", and its '" << kSizeNames
                      << "' needs a string for each dimension";
    picked.set(kSizeNames, list);
  }
  return picked.getDictionary(type.getContext());
}

FailureOr<ArrayAttr> host::gatherNames(func::FuncOp function) {
  SmallVector<Attribute> all;
  DenseSet<StringAttr> inputNames;
  bool hasAny = false;
  for (bool isInput : {true, false}) {
    for (auto [position, type] :
         llvm::enumerate(isInput ? function.getArgumentTypes()
                                 : function.getResultTypes())) {
      auto refuse = [&] {
        return emitError(function.getLoc())
               << (isInput ? "input " : "result ") << position << " of '"
               << function.getName() << "' ";
      };
      FailureOr<DictionaryAttr> names =
          pickNames(isInput ? function.getArgAttrDict(position)
                            : function.getResultAttrDict(position),
                    type, refuse);
      if (failed(names))
        return failure();
      if (auto name = names->getAs<StringAttr>(kName);
          isInput && name && !name.empty() && !inputNames.insert(name).second)
        return refuse() << "has the name '" << name.getValue()
                        << "', as an earlier input does";
      hasAny |= !names->empty();
      all.push_back(*names);
    }
  }
  return hasAny ? ArrayAttr::get(function.getContext(), all) : ArrayAttr();
}

Names host::getNames(func::FuncOp function, unsigned position) {
  auto *dialect = function.getContext()->getLoadedDialect<HostDialect>();
  ArrayAttr all = dialect->getNamesAttrHelper().getAttr(function);
  auto own = all && position < all.size()
                 ? dyn_cast<DictionaryAttr>(all[position])
                 : DictionaryAttr();
  if (!own)
    return {};
  auto getText = [](Attribute attribute) {
    auto text = dyn_cast_if_present<StringAttr>(attribute);
    return text ? text.getValue() : StringRef();
  };
  Names names = {getText(own.get(kName)), {}};
  if (auto sizes = own.getAs<ArrayAttr>(kSizeNames))
    llvm::append_range(names.sizes, llvm::map_range(sizes, getText));
  return names;
}

DenseMap<Value, std::string> host::describeInputSizes(func::FuncOp function) {
  auto *dialect = function.getContext()->getLoadedDialect<HostDialect>();
  auto signature = cast<FunctionType>(
      dialect->getSignatureAttrHelper().getAttr(function).getValue());
  DenseMap<Value, std::string> texts;
  unsigned next = signature.getNumInputs();
  for (auto [position, type] : llvm::enumerate(signature.getInputs())) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    if (!tensor)
      continue;
    Names names = getNames(function, position);
    std::string input = names.name.empty() ? std::to_string(position)
                                           : ("'" + names.name + "'").str();
    for (auto [dim, size] : llvm::enumerate(tensor.getShape())) {
      if (ShapedType::isStatic(size) || next >= function.getNumArguments())
        continue;
      std::string name;
      if (dim < names.sizes.size() && !names.sizes[dim].empty())
        name = (", '" + names.sizes[dim] + "',").str();
      texts[function.getArgument(next++)] =
          llvm::formatv("dimension {0}{1} of input {2}", dim, name, input);
    }
  }
  return texts;
}
