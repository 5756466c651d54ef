// Builds loop nests: as generics or, for shapes, element by element.

#include "Builder.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace sluice;
using namespace sluice::onnx;

Indices onnx::Builder::getLoops(int64_t first, int64_t end) {
  Indices indices;
  for (int64_t number = first; number < end; ++number)
    indices.push_back(loop(number));
  return indices;
}

Use onnx::Builder::spread(Tensor tensor, const Shape &shape) {
  Shape own = getShape(tensor);
  expect(own.size() <= shape.size(), "an input has too many dimensions");
  for (auto [size, full] : llvm::zip(llvm::reverse(own), llvm::reverse(shape)))
    if (size.getInteger() && !size.is(1))
      agree(size, full, "a dimension that is not broadcast");
  Access access = broadcast(wrap(tensor.value, tensor).value, toSizes(shape),
                            shape.size() - own.size());
  tensor.value = access.tensor;
  return {tensor, access.indices};
}

Tensors onnx::Builder::evaluateNest(ArrayRef<int64_t> loops,
                                    ArrayRef<AffineExpr> kept,
                                    ArrayRef<Use> inputs,
                                    ArrayRef<Type> elements,
                                    ArrayRef<Number> starts, Step step) {
  auto locate = [&](ArrayRef<AffineExpr> indices, ArrayRef<int64_t> point) {
    return AffineMap::get(loops.size(), 0, indices, getContext())
        .compose(point);
  };
  auto shape = locate(kept, loops);
  std::vector<Numbers> results(computeProduct(shape), Numbers(starts));
  for (int64_t position = 0; position < computeProduct(loops); ++position) {
    Integers point = delinearize(position, computeStrides(loops));
    Numbers in;
    for (const Use &input : inputs)
      in.push_back(read(input.tensor, llvm::to_vector_of<Number>(
                                          locate(input.indices, point))));
    Numbers &result =
        results[linearize(locate(kept, point), computeStrides(shape))];
    result = step(in + result, Numbers(point.begin(), point.end()));
  }
  Tensors tensors;
  for (auto [which, element] : llvm::enumerate(elements))
    tensors.push_back(fromElements(
        llvm::map_to_vector(
            results, [&, which = which](Numbers &all) { return all[which]; }),
        element, Shape(shape.begin(), shape.end())));
  return tensors;
}

Tensors onnx::Builder::emitNest(const Shape &loops, ArrayRef<AffineExpr> kept,
                                ArrayRef<Use> inputs, ArrayRef<Type> elements,
                                ArrayRef<Number> starts, Step step) {
  llvm::SmallBitVector isSized(loops.size());
  for (const Use &input : inputs) {
    Shape shape = getShape(input.tensor);
    expect(shape.size() == input.indices.size(), "an input has the wrong rank");
    for (auto [size, index] : llvm::zip_equal(shape, input.indices))
      if (auto number = dyn_cast<AffineDimExpr>(index)) {
        agree(size, loops[number.getPosition()], "its inputs");
        isSized.set(number.getPosition());
      }
  }

  // Floats that are not constants would each take a kernel.
  Sizes sizes = toSizes(loops);
  std::optional<Integers> fixed = getConstantIntValues(sizes);
  auto isInteger = [](Type type) { return type.isIntOrIndex(); };
  if (fixed && computeProduct(*fixed) <= kMaxScalars && hasKnownInputs &&
      !llvm::is_contained(*fixed, 0) &&
      llvm::all_of(inputs, [](const Use &in) { return isKnown(in.tensor); }) &&
      (hasConstantInputs || (llvm::all_of(elements, isInteger) &&
                             llvm::none_of(inputs, [](const Use &in) {
                               return in.tensor.isFloat();
                             }))))
    return evaluateNest(*fixed, kept, inputs, elements, starts, step);

  SmallVector<Value> operands, inits;
  SmallVector<AffineMap> maps;
  auto toMap = [&](ArrayRef<AffineExpr> indices) {
    return AffineMap::get(loops.size(), 0, indices, getContext());
  };
  for (const Use &input : inputs) {
    operands.push_back(input.tensor.value);
    maps.push_back(toMap(input.indices));
  }
  SmallVector<utils::IteratorType> iterators(loops.size(),
                                             utils::IteratorType::reduction);
  Sizes resultSizes, windowSizes;
  for (AffineExpr index : kept) {
    unsigned number = llvm::cast<AffineDimExpr>(index).getPosition();
    iterators[number] = utils::IteratorType::parallel;
    resultSizes.push_back(sizes[number]);
    isSized.set(number);
  }
  // This operand only gives the other loops their sizes.
  Indices window;
  for (unsigned number : isSized.flip().set_bits()) {
    window.push_back(loop(number));
    windowSizes.push_back(sizes[number]);
  }
  if (!window.empty()) {
    operands.push_back(empty(windowSizes, elements.front()));
    maps.push_back(toMap(window));
  }
  for (auto [which, element] : llvm::enumerate(elements)) {
    inits.push_back(starts.empty()
                        ? empty(resultSizes, element)
                        : fill(resultSizes, getValue(starts[which], element)));
    maps.push_back(toMap(kept));
  }

  auto generic = linalg::GenericOp::create(
      *this, ValueRange(inits).getTypes(), operands, inits, maps, iterators,
      [](OpBuilder &, Location, ValueRange) {});
  {
    InsertionGuard guard(*this);
    Block *body = generic.getBody();
    setInsertionPointToStart(body);
    SmallVector<Value> position;
    for (size_t number = 0; number < loops.size(); ++number)
      position.push_back(linalg::IndexOp::create(*this, number));
    Numbers in, at;
    for (auto [input, argument] : llvm::zip(inputs, body->getArguments()))
      in.emplace_back(*this, argument, input.tensor.element);
    for (auto [start, argument] :
         llvm::zip(starts, body->getArguments().take_back(inits.size())))
      in.emplace_back(*this, argument, start.type);
    for (Value index : position)
      at.emplace_back(*this, index, getIndexType());
    SmallVector<Value> yielded;
    for (auto [result, element] : llvm::zip_equal(step(in, at), elements))
      yielded.push_back(getValue(result, element));
    linalg::YieldOp::create(*this, yielded);
    for (Value index : position)
      if (index.use_empty())
        index.getDefiningOp()->erase();
  }
  Tensors results;
  for (auto [value, element] : llvm::zip_equal(generic.getResults(), elements))
    results.push_back({withSizes(value, resultSizes), element});
  return results;
}

Tensor onnx::Builder::compute(const Shape &shape, Type element,
                              ArrayRef<Use> inputs, Formula formula) {
  return emitNest(shape, getLoops(0, shape.size()), inputs, element, {},
                  [&](const Numbers &in, const Numbers &at) {
                    return Numbers{formula(in, at)};
                  })[0];
}

Tensor onnx::Builder::generate(const Shape &shape, Type element,
                               function_ref<Number(const Numbers &)> formula) {
  return compute(shape, element, {}, [&](const Numbers &, const Numbers &at) {
    return formula(at);
  });
}

Tensor onnx::Builder::map(ArrayRef<Tensor> inputs, Type element,
                          function_ref<Number(const Numbers &)> formula) {
  Shape shape;
  for (const Tensor &input : inputs)
    shape = broadcastShapes(shape, getShape(input));
  SmallVector<Use> uses;
  for (const Tensor &input : inputs)
    uses.push_back(spread(input, shape));
  return compute(shape, element, uses, [&](const Numbers &in, const Numbers &) {
    return formula(in);
  });
}

Tensor onnx::Builder::cast(const Tensor &tensor, Type element) {
  if (tensor.value && tensor.element == element)
    return {tensor.value, element};
  return map(tensor, element, [](const Numbers &in) { return in[0]; });
}

Tensor onnx::Builder::full(const Shape &shape, Type element,
                           const Number &value) {
  Sizes sizes = toSizes(shape);
  std::optional<Integers> fixed = getConstantIntValues(sizes);
  if (fixed && computeProduct(*fixed) <= kMaxScalars)
    return fromElements(Numbers(computeProduct(*fixed), value), element, shape);
  return {fill(sizes, getValue(value, element)), element};
}

Tensors onnx::Builder::accumulate(const Shape &loops, ArrayRef<AffineExpr> kept,
                                  ArrayRef<Use> inputs, ArrayRef<Number> starts,
                                  Step step) {
  return emitNest(loops, kept, inputs,
                  llvm::map_to_vector(
                      starts, [](const Number &start) { return start.type; }),
                  starts, step);
}

Tensor onnx::Builder::sum(const Shape &loops, int64_t kept, Type element,
                          ArrayRef<Use> inputs, Formula term) {
  return accumulate(loops, getLoops(0, kept), inputs, as(0, element),
                    [&](const Numbers &in, const Numbers &at) {
                      return Numbers{in[-1] + as(term(in, at), element)};
                    })[0];
}
