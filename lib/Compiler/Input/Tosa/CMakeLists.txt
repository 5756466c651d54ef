target_sources(SluiceInput PRIVATE
  Contractions.cpp
  ControlFlow.cpp
  Elementwise.cpp
  Lowering.cpp
  MakeSignless.cpp
  Movement.cpp
  Reductions.cpp
  Resize.cpp
  StripQuantization.cpp
  TosaToGenerics.cpp
)
