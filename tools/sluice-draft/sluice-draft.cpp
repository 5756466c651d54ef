// sluice-draft: drafts the contracts of passes by watching them run.

#include "sluice/Compiler/Registration.h"
#include "sluice/Tools/Mains.h"

int main(int argc, char **argv) {
  return sluice::draftMain(argc, argv, sluice::getSluiceProject());
}
