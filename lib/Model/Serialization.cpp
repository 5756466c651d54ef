// Writes a model as JSON, and reads it back.

#include "sluice/Model/Serialization.h"

using namespace sluice;

std::string plan::serializeModel(const Model &model) {
  std::string text;
  llvm::raw_string_ostream os(text);
  llvm::json::OStream json(os);
  writeJSON(json, model);
  return text;
}

llvm::Expected<plan::Model> plan::deserializeModel(llvm::StringRef text) {
  llvm::Expected<llvm::json::Value> json = llvm::json::parse(text);
  if (!json)
    return json.takeError();
  Model model;
  if (!readJSON(&*json, model))
    return llvm::createStringError("the JSON is not a model");
  return model;
}
