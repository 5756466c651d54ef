// Products of matrices, and determinants.

#include "Ops.h"

using namespace sluice;
using namespace sluice::onnx;

Tensor onnx::multiply(Builder &b, const Tensor &left, const Tensor &right,
                      bool isTransposed, Type element, Product product) {
  Shape first = b.getShape(left), second = b.getShape(right);
  expect(!first.empty() && !second.empty(), "it cannot multiply a scalar");
  // Tiles then cover the rows, however those divide into a batch and a length.
  if (Shape rows = first.slice(0, -1);
      second.size() == 2 && llvm::count_if(rows, [](const Number &size) {
                              return !size.getInteger();
                            }) > 1) {
    Tensor flat = multiply(b, b.reshape(left, {rows.multiply(), first[-1]}),
                           right, isTransposed, element, product);
    return b.reshape(flat, rows + Shape{b.getShape(flat)[1]});
  }
  // A vector has no loop for its rows, or for its columns.
  bool hasRows = first.size() > 1, hasColumns = second.size() > 1;
  Shape loops = b.broadcastShapes(first.slice(0, -1 - hasRows),
                                  second.slice(0, -1 - hasColumns));
  int64_t batch = loops.size(), kept = batch + hasRows + hasColumns;
  auto read = [&](const Tensor &tensor, const Shape &own,
                  ArrayRef<AffineExpr> last) {
    Use use =
        b.spread(tensor, loops.slice(0, batch) + own.slice(-std::ssize(last)));
    use.indices.resize(use.indices.size() - last.size());
    llvm::append_range(use.indices, last);
    return use;
  };
  Indices rows = {b.loop(kept)}, columns = rows;
  if (hasRows) {
    rows.insert(rows.begin(), b.loop(batch));
    loops.push_back(first[-2]);
  }
  if (hasColumns) {
    columns.insert(columns.begin() + !isTransposed, b.loop(kept - 1));
    loops.push_back(second[isTransposed ? -2 : -1]);
  }
  loops.push_back(b.agree(first[-1],
                          second[hasColumns && !isTransposed ? -2 : -1],
                          "the dimensions that are multiplied"));
  return b.sum(loops, kept, element ? element : left.element,
               {read(left, first, rows), read(right, second, columns)},
               [&](const Numbers &in, const Numbers &) {
                 return product ? product(in[0], in[1]) : in[0] * in[1];
               });
}

static Tensor scaleBy(Builder &b, const Tensor &x, double factor) {
  if (!x || factor == 1)
    return x;
  return b.map(x, x.element, [&](const Numbers &in) {
    return (x.isFloat() ? b.widen(in[0]) : b.as(in[0], b.getF64Type())) *
           factor;
  });
}

static Tensor multiplyTransposed(Builder &b, const Node &node) {
  bool swaps = node.getInt("transA") && node[0].getRank() > 1;
  return scaleBy(b,
                 multiply(b, swaps ? b.moveAxis(node[0], -1, -2) : node[0],
                          node[1], node.getInt("transB")),
                 node.getFloat("alpha", 1));
}

static Tensors gemm(Builder &b, const Node &node) {
  expect(node[1].getRank() == 2, "its second input must be a matrix");
  double beta = node.getFloat("beta", 1);
  return {add(b, multiplyTransposed(b, node),
              beta == 0 ? Tensor() : scaleBy(b, node.find(2), beta))};
}

namespace {
/// An operand of an einsum. An ellipsis stands for the lowest labels, which are
/// no letters.
struct Term {
  Tensor tensor;
  std::string labels;
};
} // namespace

static std::string expandEllipsis(StringRef text, int64_t count) {
  auto [before, after] = text.split("...");
  expect(llvm::all_of(before, llvm::isAlpha) &&
             llvm::all_of(after, llvm::isAlpha),
         "its equation is invalid");
  std::string labels = before.str();
  for (int64_t label = text.contains("...") ? count : 0; label > 0; --label)
    labels += char(label);
  return labels + after.str();
}

/// Multiplies `terms`, and sums over all labels but those `kept`.
static Term contract(Builder &b, ArrayRef<Term> terms,
                     const std::string &kept) {
  std::string all = kept;
  Shape loops(all.size(), 1);
  for (const Term &term : terms)
    for (auto [label, size] :
         llvm::zip_equal(term.labels, b.getShape(term.tensor))) {
      if (!llvm::is_contained(all, label)) {
        all += label;
        loops.push_back(1);
      }
      if (Number &known = loops[all.find(label)]; known.is(1))
        known = size;
    }
  SmallVector<Use> uses;
  for (const Term &term : terms) {
    uses.push_back({term.tensor, {}});
    for (auto [label, size] :
         llvm::zip_equal(term.labels, b.getShape(term.tensor)))
      uses.back().indices.push_back(size.is(1) && !loops[all.find(label)].is(1)
                                        ? b.getAffineConstantExpr(0)
                                        : b.loop(all.find(label)));
  }
  auto product = [&](const Numbers &in, const Numbers &) {
    return terms.size() == 1 ? in[0] : in[0] * in[1];
  };
  Type element = terms[0].tensor.element;
  return {all == kept ? b.compute(loops, element, uses, product)
                      : b.sum(loops, kept.size(), element, uses, product),
          kept};
}

static Tensors einsum(Builder &b, const Node &node) {
  std::string equation = node.getString("equation").str(), all;
  std::erase(equation, ' ');
  auto [given, wanted] = StringRef(equation).split("->");
  SmallVector<Term> terms;
  int64_t widest = 0;
  for (StringRef text : llvm::split(given, ',')) {
    const Tensor &tensor = node[terms.size()];
    int64_t count = tensor.getRank() - std::ssize(expandEllipsis(text, 0));
    terms.push_back({tensor, expandEllipsis(text, count)});
    expect(std::ssize(terms.back().labels) == tensor.getRank(),
           "its equation does not fit its inputs' ranks");
    widest = std::max(widest, count);
    all += terms.back().labels;
  }
  expect(terms.size() == node.inputs.size(), "its equation lacks an input");
  std::string result = expandEllipsis(wanted, widest);
  if (!StringRef(equation).contains("->")) {
    result = expandEllipsis("...", widest);
    for (char label = 'A'; label <= 'z'; ++label)
      if (llvm::count(all, label) == 1)
        result += label;
  }
  for (char label : result)
    expect(llvm::is_contained(all, label) && llvm::count(result, label) == 1,
           "its equation is invalid");

  // Two at a time, so that the work is a sum of products' and not their
  // product.
  for (; terms.size() > 2; terms.erase(terms.begin())) {
    std::string needed = result, kept;
    for (const Term &later : llvm::drop_begin(terms, 2))
      needed += later.labels;
    for (char label : terms[0].labels + terms[1].labels)
      if (llvm::is_contained(needed, label) && !llvm::is_contained(kept, label))
        kept += label;
    terms[1] = contract(b, ArrayRef(terms).take_front(2), kept);
  }
  return {contract(b, terms, result).tensor};
}

/// Gaussian elimination, with the largest pivot of each column.
static Tensors determinant(Builder &b, const Node &node) {
  Shape shape = b.getShape(node[0]), batch = shape.slice(0, -2);
  Number size = b.agree(shape[-1], shape[-2], "a square matrix");
  Type wide = getWorkingType(node[0].element);
  auto eliminate = [&](const Number &k, ArrayRef<Tensor> now) {
    auto get = [&](const Numbers &at, const Number &row, const Number &column) {
      return b.read(now[0], at.slice(0, batch.size()) + Numbers{row, column});
    };
    Tensor candidates =
        b.generate(batch + Shape{size}, wide, [&](const Numbers &at) {
          return select(at[-1] < k, -1, abs(get(at, at[-1], k)));
        });
    Use pivots = b.use(b.reshape(
        findExtreme(b, candidates, batch.size(), Reduction::Maximum), batch));
    Tensor matrix = b.compute(
        shape, wide, pivots, [&](const Numbers &in, const Numbers &at) {
          Number row = select(equals(at[-2], in[0]), k, at[-2]),
                 pivot = get(at, in[0], k);
          Number factor = get(at, row, k) / select(equals(pivot, 0), 1, pivot);
          return get(at, row, at[-1]) - factor * get(at, in[0], at[-1]);
        });
    return Iteration{
        {matrix, b.compute(batch, wide, {pivots, b.use(now[1])},
                           [&](const Numbers &in, const Numbers &at) {
                             return select(equals(in[0], k), in[1], -in[1]) *
                                    get(at, in[0], k);
                           })}};
  };
  Tensors results = b.repeat(
      size, 1, {b.cast(node[0], wide), b.full(batch, wide, 1)}, eliminate);
  return {b.cast(results[1], node[0].element)};
}

void onnx::addLinearOps(OpTable &ops) {
  ops["MatMul"] =
      ops["com.microsoft.FusedMatMul"] = [](Builder &b, const Node &node) {
        expect(!node.getInt("transBatchA") && !node.getInt("transBatchB"),
               "Sluice does not transpose its batches");
        return Tensors{multiplyTransposed(b, node)};
      };
  ops["Gemm"] = gemm;
  ops["Einsum"] = einsum;
  ops["Det"] = determinant;
}
