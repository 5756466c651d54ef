// CRLF, a byte-order mark, no last newline, an odd path and a pipe give the clean file's plan.

// RUN: rm -rf %t && mkdir -p "%t/a földer" && cd %t
// RUN: sluice-verify %s --print-plan > clean.txt
// RUN: grep -q t/cse clean.txt
// RUN: %python -c "open('a földer/öne.td', 'wb').write(b'\xef\xbb\xbf' + open(r'%s', 'rb').read().rstrip().replace(b'\n', b'\r\n'))"
// RUN: sluice-verify "a földer/öne.td" --print-plan | cmp - clean.txt
// RUN: cat %s | sluice-verify --td=- --print-plan | cmp - clean.txt

// A file finds its neighbours, and those under -I.
// RUN: echo 'include "öne.td"' > "a földer/beside.td"
// RUN: echo 'include "öne.td"' > apart.td
// RUN: sluice-verify "a földer/beside.td" --print-plan | cmp - clean.txt
// RUN: sluice-verify apart.td -I "a földer" --print-plan | cmp - clean.txt

include "Sluice/Language.td"

def T : Target<"t", [CSE<>]>;
