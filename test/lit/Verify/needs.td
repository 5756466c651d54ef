// A pipeline's needs follow from its steps: after all edits, and on every branch.

// RUN: not sluice-verify %s --target=t 2>&1 | FileCheck %s
// RUN: sluice-verify %s --target=t --disable-pass=tiny/tile-and-fuse 2>&1 | FileCheck %s --check-prefix=UNREAD
// RUN: not sluice-verify %s --target=t --disable-pass=tiny/tile-and-fuse \
// RUN:   '--inject-after=tiny/cse=tile-and-fuse{level=cache}' 2>&1 | FileCheck %s --check-prefix=INJECTED
// INJECTED: error: 'tile-and-fuse' reads the cache tiles, which 'tiny_config' does not have

include "Sluice/Sluice.td"

def Tiny : LoweringConfig<"tiny_config"> {
  let summary = "Too few sizes";
  // UNREAD: needs.td:[[@LINE+1]]:55: warning: no step of 't' reads 'spare' [unread-config-field]
  let fields = [Tiles<"outer", level = Distribution>, Field<"spare", IntValue>];
}

def P : Pipeline<"tiny", config = Tiny, steps = [
  Nest<"func.func", [
    TileAndDistributeToWorkgroups<>,
    // CHECK: needs.td:[[@LINE+2]]:40: error: 'tile-and-fuse' reads the register tiles, which 'tiny_config' does not have [missing-config-field]
    // CHECK: needs.td:[[@LINE-10]]:5: note: 'tiny_config' is declared here; add a field with level = Register
    If<OptionIsOn<"fuse">, [/*untaken*/TileAndFuse<level = Register>]>,
    CSE<>
  ]>
]>;

def T : Target<"t", [SelectPipeline<>]> {
  let options = [BoolOption<"fuse", "Whether to fuse">];
  let pipelines = [P];
}
