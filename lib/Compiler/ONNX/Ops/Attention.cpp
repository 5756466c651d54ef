// Attention. Heads that share keys and values read them in place, where the
// standard's function body would copy a whole cache for each.

#include "Ops.h"

using namespace sluice;
using namespace sluice::onnx;

namespace {
/// The tensors are [batch, heads, positions, features].
struct Attention {
  Tensor compute(Builder &b) const;
  /// Puts `past` before `now`, and returns both.
  static Tensor extend(Builder &b, const Tensor &past, const Tensor &now) {
    return past ? b.concatenate({past, now}, 2) : now;
  }

  Tensor queries, keys, values;
  /// 0 stands for the default, and for none.
  double scale = 0, softcap = 0;
  /// They are broadcast to [batch, heads, queries, keys]. Floats are added to
  /// the scores, and bools say which count.
  Tensors masks = {};
  /// Whether a query of a batch sees a key.
  std::function<Number(const Number &, const Number &, const Number &)> sees =
      nullptr;
};
} // namespace

Tensor Attention::compute(Builder &b) const {
  Shape q = b.getShape(queries), k = b.getShape(keys);
  Number groups = k[1], members = q[1] / groups;
  auto split = [&](const Tensor &x) {
    Shape shape = b.getShape(x);
    if (shape.size() < 3)
      return x;
    Shape heads = shape[-3].is(1) ? Shape{1, 1} : Shape{groups, members};
    return b.reshape(x, shape.slice(0, -3) + heads + shape.slice(-2));
  };
  // The loops are the batch, the group, its member, the query, and two more.
  auto readShared = [&](const Tensor &x, int64_t position, int64_t feature) {
    return Use{x, {b.loop(0), b.loop(1), b.loop(position), b.loop(feature)}};
  };
  auto readOwn = [&](const Tensor &x) {
    Use use = b.use(x);
    use.indices.back() = b.loop(5);
    return use;
  };
  Type wide = getWorkingType(queries.element);
  auto product = [&](const Numbers &in, const Numbers &) {
    return b.widen(in[0]) * b.widen(in[1]);
  };
  Shape rows = {q[0], groups, members, q[2]}, shape = rows + Shape{k[2]};
  Tensor scores = b.sum(
      shape + Shape{q[3]}, 5, wide,
      {readOwn(b.reshape(queries, rows + Shape{q[3]})), readShared(keys, 4, 5)},
      product);
  SmallVector<Use> inputs = {b.use(scores)};
  for (const Tensor &mask : masks)
    if (mask)
      inputs.push_back(b.spread(split(mask), shape));
  scores =
      b.compute(shape, wide, inputs, [&](const Numbers &in, const Numbers &at) {
        Number score =
            in[0] * (scale != 0
                         ? scale
                         : 1 / b.apply<mlir::math::SqrtOp>(b.as(q[3], wide)));
        if (softcap != 0)
          score = b.apply<mlir::math::TanhOp>(score / softcap) * softcap;
        for (const Number &mask : in.slice(1))
          score = mask.type.isInteger(1) ? select(mask, score, -kInfinity)
                                         : score + b.as(mask, wide);
        return sees ? select(sees(at[0], at[3], at[4]), score, -kInfinity)
                    : score;
      });

  // A query that sees no key gives zeros.
  double lowest = wide.isF32() ? std::numeric_limits<float>::lowest()
                               : std::numeric_limits<double>::lowest();
  Tensor largest =
      b.accumulate(shape, b.getLoops(0, 4), b.use(scores), b.as(lowest, wide),
                   [](const Numbers &in, const Numbers &) {
                     return Numbers{max(in[1], in[0])};
                   })[0];
  Tensor powers = b.compute(shape, wide, {b.use(scores), b.use(largest)},
                            [&](const Numbers &in, const Numbers &) {
                              return b.apply<mlir::math::ExpOp>(in[0] - in[1]);
                            });
  Tensor sums = b.sum(shape, 4, wide, b.use(powers),
                      [](const Numbers &in, const Numbers &) { return in[0]; });
  Tensor weights =
      b.compute(shape, values.element, {b.use(powers), b.use(sums)},
                [](const Numbers &in, const Numbers &) {
                  return in[0] / select(in[1] < 1, 1, in[1]);
                });
  Number features = b.getShape(values)[3];
  Tensor y = b.sum(rows + Shape{features, k[2]}, 5, wide,
                   {readOwn(weights), readShared(values, 5, 4)}, product);
  return b.reshape(b.cast(y, queries.element), q.slice(0, 3) + Shape{features});
}

/// From [batch, positions, heads * features], unless it has its heads already.
static Tensor splitHeads(Builder &b, const Tensor &x, const Number &heads) {
  Shape shape = b.getShape(x);
  if (shape.size() == 4)
    return x;
  return b.moveAxis(b.reshape(x, {shape[0], shape[1], heads, shape[2] / heads}),
                    2, 1);
}

static Tensor joinHeads(Builder &b, const Tensor &x) {
  Shape shape = b.getShape(x);
  return b.reshape(b.moveAxis(x, 1, 2),
                   {shape[0], shape[2], shape[1] * shape[3]});
}

static void makeCausal(Attention &attention, const Number &past) {
  attention.sees = [past](const Number &, const Number &query,
                          const Number &key) { return key <= query + past; };
}

static Tensors standardAttention(Builder &b, const Node &node) {
  if (node.find(6) || node.wants(3) || node.getFloat("softcap") != 0 ||
      node.has("softmax_precision") ||
      (node.has("scale") && node.getFloat("scale") == 0) ||
      node.getInt("left_window_size", -1) != -1 ||
      node.getInt("right_window_size", -1) != -1)
    return {};
  auto getShared = [&](size_t input) {
    return Attention::extend(
        b, node.find(input + 3),
        splitHeads(b, node[input], node.getInt("kv_num_heads")));
  };
  Attention attention{splitHeads(b, node[0], node.getInt("q_num_heads")),
                      getShared(1), getShared(2), node.getFloat("scale")};
  if (Tensor mask = node.find(3)) {
    // A mask may be shorter than the keys.
    Number own = b.getShape(mask)[-1], keys = b.getShape(attention.keys)[2];
    if (own.getInteger() && keys.getInteger() && !equals(own, keys).is(1))
      return {};
    attention.masks = {mask};
  }
  if (node.getInt("is_causal"))
    makeCausal(attention, node.find(4) ? b.getShape(node[4])[2] : 0);
  Tensor y = attention.compute(b);
  return {node[0].getRank() == 3 ? joinHeads(b, y) : y, attention.keys,
          attention.values};
}

/// Rotates pairs of the first features by the angles of each token's position.
static Tensor
rotate(Builder &b, const Tensor &x, const Tensor &cosines, const Tensor &sines,
       const Number &pairs, bool isInterleaved,
       function_ref<Number(const Number &, const Number &)> getPosition) {
  return b.compute(
      b.getShape(x), x.element, b.use(x), [&](const Numbers &in, Numbers at) {
        Number feature = min(at[3], pairs * 2 - 1),
               isRotated = at[3] < pairs * 2;
        Number isFirst =
            isInterleaved ? equals(feature & 1, 0) : feature < pairs;
        Number pair = isInterleaved ? feature >> 1
                                    : select(isFirst, feature, feature - pairs);
        at[3] = isInterleaved ? feature ^ 1
                              : select(isFirst, feature + pairs, pair);
        Numbers entry = {getPosition(at[0], at[2]), pair};
        Number own = b.widen(in[0]),
               other = b.widen(b.read(x, at)) * b.widen(b.read(sines, entry));
        return select(isRotated,
                      own * b.widen(b.read(cosines, entry)) +
                          select(isFirst, -other, other),
                      own);
      });
}

static Tensors rotaryEmbedding(Builder &b, const Node &node) {
  expect(node.getFloat("scale", 1) == 1 && !node.getInt("is_packed_batching"),
         "Sluice neither scales it nor takes packed batches");
  Number pairs = b.getShape(node[2])[1], heads = node.getInt("num_heads");
  if (int64_t features = node.getInt("rotary_embedding_dim"))
    pairs = features / 2;
  Tensor x = splitHeads(
      b, node[0], heads.is(0) ? b.getShape(node[0])[-1] / (pairs * 2) : heads);
  Tensor y = rotate(
      b, x, node[2], node[3], pairs, node.getInt("interleaved"),
      [&](const Number &batch, const Number &token) {
        // One position is that of the first token.
        return node[1].getRank() == 2
                   ? b.read(node[1], {batch, token})
                   : b.read(node[1], Numbers(node[1].getRank(), 0)) + token;
      });
  return {node[0].getRank() == 3 ? joinHeads(b, y) : y};
}

/// A mask of integers as a bias: lengths for each batch, or a flag for each
/// key.
static Tensor toBias(Builder &b, const Node &node, const Tensor &mask,
                     const Attention &attention) {
  if (!mask)
    return {};
  Shape k = b.getShape(attention.keys), own = b.getShape(mask);
  expect(own.size() <= 3, "its mask may have at most three dimensions");
  if (own.size() == 1)
    b.agree(own[0], k[0], "its batch and its list of lengths");
  Shape shape = {k[0], 1, own.size() == 3 ? own[1] : 1, k[2]};
  return b.generate(shape, b.getF32Type(), [&](const Numbers &at) {
    Number counts = own.size() == 1   ? at[3] < b.read(mask, at[0])
                    : own.size() == 2 ? b.read(mask, {at[0], at[3]}) > 0
                                      : b.read(mask, {at[0], at[2], at[3]}) > 0;
    return select(counts, 0,
                  b.asFloat(node.getFloat("mask_filter_value", -10000)));
  });
}

/// Finishes either of Microsoft's multi-head ops. Returns the keys and values
/// too.
static Tensors attendWithHeads(Builder &b, const Node &node,
                               ArrayRef<Tensor> projections,
                               ArrayRef<Tensor> past, const Tensor &mask,
                               const Tensor &bias) {
  Number heads = node.getInt("num_heads");
  Attention attention{
      splitHeads(b, projections[0], heads),
      Attention::extend(b, past[0], splitHeads(b, projections[1], heads)),
      Attention::extend(b, past[1], splitHeads(b, projections[2], heads)),
      node.getFloat("scale")};
  attention.masks = {toBias(b, node, mask, attention), bias};
  if (node.getInt("unidirectional")) {
    Number earlier = past[0] ? b.getShape(past[0])[2] : 0;
    b.agree(b.getShape(attention.queries)[2] + earlier,
            b.getShape(attention.keys)[2], "its causal queries and keys");
    makeCausal(attention, earlier);
  }
  return {joinHeads(b, attention.compute(b)), attention.keys, attention.values};
}

/// `all` holds the queries, keys and values, and `cache` the last two's past.
static Tensors attendToAll(Builder &b, const Node &node, const Tensor &all,
                           const Tensor &mask, const Tensor &cache,
                           const Tensor &bias) {
  expect(!node.getInt("do_rotary") && !node.getInt("past_present_share_buffer"),
         "Sluice has neither its rotation nor its shared buffer");
  Tensors projections, past(2);
  Number start = 0;
  for (int64_t size : node.getInts("qkv_hidden_sizes", 3, 0)) {
    Number width = size ? size : b.getShape(all)[2] / 3;
    projections.push_back(b.slice(all, 2, start, width));
    start = start + width;
  }
  if (cache)
    past = {b.take(cache, 0, 0), b.take(cache, 0, 1)};
  Tensors results = attendWithHeads(b, node, projections, past, mask, bias);
  if (!node.wants(1))
    return {results[0]};
  return {results[0],
          b.concatenate(
              {b.unsqueeze(results[1], 0), b.unsqueeze(results[2], 0)}, 0)};
}

static Tensors projectedAttention(Builder &b, const Node &node) {
  return attendToAll(b, node,
                     add(b, multiply(b, node[0], node[1]), node.find(2)),
                     node.find(3), node.find(4), node.find(5));
}

static Tensors quantizedAttention(Builder &b, const Node &node) {
  Tensor all = multiplyToFloats(b, {node[0], node[3], node.find(6)},
                                {node[1], node[4], node.find(7)});
  return attendToAll(b, node, add(b, all, node[2]), node.find(5), node.find(8),
                     {});
}

static Tensors multiHeadAttention(Builder &b, const Node &node) {
  expect(node.find(2) && !node.find(8) && !node.find(9),
         "Sluice takes neither packed inputs nor a shared buffer");
  Tensors projections = {node[0], node[1], node[2]};
  Number start = 0;
  for (Tensor &x : projections) {
    if (!node.find(3) || x.getRank() != 3)
      continue;
    Number width = b.getShape(x)[2];
    x = add(b, x, b.slice(node[3], 0, start, width));
    start = start + width;
  }
  return attendWithHeads(b, node, projections, {node.find(6), node.find(7)},
                         node.find(4), node.find(5));
}

static Tensors groupQueryAttention(Builder &b, const Node &node) {
  expect(llvm::none_of(
             llvm::seq<size_t>(11, std::max<size_t>(node.inputs.size(), 11)),
             [&](size_t input) { return bool(node.find(input)); }) &&
             node.getInt("smooth_softmax") <= 0,
         "Sluice has no head sinks, smooth softmax, norms or quantized caches "
         "for it");
  Number heads = node.getInt("num_heads"), groups = node.getInt("kv_num_heads");
  Tensors parts;
  if (node.find(1)) {
    parts = {splitHeads(b, node[0], heads), splitHeads(b, node[1], groups),
             splitHeads(b, node[2], groups)};
  } else {
    Tensor all = splitHeads(b, node[0], heads + groups * 2);
    parts = {b.slice(all, 1, 0, heads), b.slice(all, 1, heads, groups),
             b.slice(all, 1, heads + groups, groups)};
  }
  Shape q = b.getShape(parts[0]);
  Number total = b.asIndex(b.getScalar(node[6]));
  Tensor lasts = b.reshape(node[5], {q[0]});
  // How many tokens of each sequence are cached. A first prompt has none.
  Tensor cached = b.map(lasts, b.getI64Type(), [&](const Numbers &in) {
    return select(equals(total, q[2]), 0, b.asIndex(in[0]) + 1 - q[2]);
  });
  auto getPosition = [&](const Number &batch, const Number &token) {
    return b.read(cached, batch) + token;
  };
  if (node.getInt("do_rotary"))
    for (Tensor &x : llvm::drop_end(parts))
      x = rotate(b, x, node[7], node[8], b.getShape(node[7])[1],
                 node.getInt("rotary_interleaved"),
                 [&](const Number &batch, const Number &token) {
                   return node.find(9) ? b.read(node[9], {batch, token})
                                       : getPosition(batch, token);
                 });
  Number length = node.find(3) ? max(b.getShape(node[3])[2], total) : total;
  for (size_t i : {1, 2}) {
    Tensor past = node.find(2 + i),
           room = b.full({q[0], groups, length, q[3]}, parts[i].element, 0);
    if (past)
      room = b.pad(past, Numbers(4, 0), {0, 0, length - b.getShape(past)[2], 0},
                   0);
    parts[i] = writeRows(b, room, parts[i], cached, 2, /*wraps=*/false);
  }
  Attention attention{parts[0],
                      b.slice(parts[1], 2, 0, total),
                      b.slice(parts[2], 2, 0, total),
                      node.getFloat("scale"),
                      node.getFloat("softcap"),
                      {node.find(10)}};
  int64_t window = node.getInt("local_window_size", -1);
  attention.sees = [&](const Number &batch, const Number &query,
                       const Number &key) {
    Number age = getPosition(batch, query) - key;
    return window < 0 ? age >= 0 : (age >= 0) & (age < window);
  };
  return {joinHeads(b, attention.compute(b)), parts[1], parts[2]};
}

void onnx::addAttentionOps(OpTable &ops) {
  ops["Attention"] = standardAttention;
  ops["com.microsoft.Attention"] = projectedAttention;
  ops["com.microsoft.QAttention"] = quantizedAttention;
  ops["com.microsoft.MultiHeadAttention"] = multiHeadAttention;
  ops["com.microsoft.GroupQueryAttention"] = groupQueryAttention;
  ops["com.microsoft.RotaryEmbedding"] = rotaryEmbedding;
}
