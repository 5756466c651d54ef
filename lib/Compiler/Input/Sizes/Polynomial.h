// Polynomials with integer coefficients, in which dynamic sizes are expressed.

#ifndef SLUICE_LIB_COMPILER_INPUT_SIZES_POLYNOMIAL_H
#define SLUICE_LIB_COMPILER_INPUT_SIZES_POLYNOMIAL_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/MathExtras.h"

#include <map>
#include <optional>

namespace sluice {

/// A polynomial in numbered variables. One that overflows or grows too large
/// becomes invalid: it equals nothing, and so does all that is computed from
/// it.
class Polynomial {
public:
  /// The variables of a product, in ascending order, repeated for powers.
  using Monomial = llvm::SmallVector<unsigned, 2>;
  using Terms = std::map<Monomial, int64_t>;

  Polynomial(int64_t constant = 0) { add({}, constant); }
  Polynomial(const Monomial &monomial, int64_t coefficient) {
    add(monomial, coefficient);
  }
  static Polynomial variable(unsigned number) { return {Monomial{number}, 1}; }

  static Polynomial invalid() {
    Polynomial result;
    result.valid = false;
    return result;
  }

  bool isValid() const { return valid; }
  const Terms &getTerms() const { return terms; }

  std::optional<int64_t> getConstant() const {
    if (!valid || terms.size() > 1 ||
        (terms.size() == 1 && !terms.begin()->first.empty()))
      return std::nullopt;
    return terms.empty() ? 0 : terms.begin()->second;
  }

  /// The terms that have variables, and the one that has none.
  std::pair<Terms, int64_t> splitConstant() const {
    Terms rest = terms;
    auto constant = rest.extract(Monomial());
    return {rest, constant ? constant.mapped() : 0};
  }

  std::optional<unsigned> getVariable() const {
    if (!valid || terms.size() != 1 || terms.begin()->first.size() != 1 ||
        terms.begin()->second != 1)
      return std::nullopt;
    return terms.begin()->first.front();
  }

  friend bool operator==(const Polynomial &a, const Polynomial &b) {
    return a.valid && b.valid && a.terms == b.terms;
  }

  friend Polynomial operator+(Polynomial a, const Polynomial &b) {
    a.valid &= b.valid;
    for (const auto &[monomial, coefficient] : b.terms)
      a.add(monomial, coefficient);
    return a;
  }

  friend Polynomial operator-(const Polynomial &a, const Polynomial &b) {
    return a + b * -1;
  }

  friend Polynomial operator*(const Polynomial &a, const Polynomial &b) {
    if (!a.valid || !b.valid)
      return invalid();
    Polynomial result;
    for (const auto &[left, leftCoefficient] : a.terms) {
      for (const auto &[right, rightCoefficient] : b.terms) {
        int64_t coefficient = 0;
        if (llvm::MulOverflow(leftCoefficient, rightCoefficient, coefficient))
          return invalid();
        Monomial product;
        std::ranges::merge(left, right, std::back_inserter(product));
        result.add(product, coefficient);
      }
    }
    return result;
  }

  /// Invalid unless `divisor` is a single positive term that divides each of
  /// this one's.
  Polynomial divideExactly(const Polynomial &divisor) const {
    if (!valid || !divisor.valid || divisor.terms.size() != 1 ||
        divisor.terms.begin()->second < 0)
      return invalid();
    const auto &[factors, scale] = *divisor.terms.begin();
    Polynomial result;
    for (const auto &[monomial, coefficient] : terms) {
      if (coefficient % scale != 0 || !std::ranges::includes(monomial, factors))
        return invalid();
      Monomial rest;
      std::ranges::set_difference(monomial, factors, std::back_inserter(rest));
      result.add(rest, coefficient / scale);
    }
    return result;
  }

private:
  static constexpr size_t kMaxTerms = 16, kMaxDegree = 8;

  void add(const Monomial &monomial, int64_t coefficient) {
    int64_t &sum = terms[monomial];
    if (llvm::AddOverflow(sum, coefficient, sum) ||
        monomial.size() > kMaxDegree)
      valid = false;
    if (sum == 0)
      terms.erase(monomial);
    valid &= terms.size() <= kMaxTerms;
  }

  Terms terms;
  bool valid = true;
};

} // namespace sluice

#endif // SLUICE_LIB_COMPILER_INPUT_SIZES_POLYNOMIAL_H
