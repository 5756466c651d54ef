// A dialect of one op, which evaluates a polynomial.

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Horner_Dialect : Dialect {
  let name = "horner";
  let cppNamespace = "::horner";
  let extraClassDeclaration = [{
    ::mlir::Attribute parseAttribute(::mlir::DialectAsmParser &parser, ::mlir::Type type) const override;
    void printAttribute(::mlir::Attribute attr, ::mlir::DialectAsmPrinter &printer) const override;
  }];
}

def Horner_EvalOp : Op<Horner_Dialect, "eval", [Pure]> {
  let summary = "The value at `x` of the polynomial with these coefficients, the constant term first";
  let arguments = (ins F64:$x, DenseF64ArrayAttr:$coefficients, OptionalAttr<AnyAttr>:$config);
  let results = (outs F64:$result);
  let assemblyFormat = "$x $coefficients attr-dict";
}
