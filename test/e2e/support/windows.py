"""The named convolutions and poolings of `linalg`, and random sizes for them."""

import re
from dataclasses import dataclass

import numpy as np

from .builder import commas

# The axes of the image, the window and the result, for one or two ops. Names that end in `_q` take zero points.
WINDOWED = {
    "conv_1d": "w,w,w",
    "conv_2d": "hw,hw,hw",
    "conv_3d": "dhw,dhw,dhw",
    "conv_1d_ncw_fcw": "ncw,fcw,nfw",
    "conv_1d_nwc_wcf": "nwc,wcf,nwf",
    "conv_2d_nchw_fchw conv_2d_nchw_fchw_q": "nchw,fchw,nfhw",
    "conv_2d_nhwc_fhwc conv_2d_nhwc_fhwc_q": "nhwc,fhwc,nhwf",
    "conv_2d_nhwc_hwcf conv_2d_nhwc_hwcf_q": "nhwc,hwcf,nhwf",
    "conv_2d_ngchw_fgchw": "ngchw,fgchw,ngfhw",
    "conv_2d_ngchw_gfchw conv_2d_ngchw_gfchw_q": "ngchw,gfchw,ngfhw",
    "conv_2d_nhwgc_gfhwc conv_2d_nhwgc_gfhwc_q": "nhwgc,gfhwc,nhwgf",
    "conv_3d_ncdhw_fcdhw": "ncdhw,fcdhw,nfdhw",
    "conv_3d_ndhwc_dhwcf conv_3d_ndhwc_dhwcf_q": "ndhwc,dhwcf,ndhwf",
    "depthwise_conv_1d_ncw_cw": "ncw,cw,ncw",
    "depthwise_conv_1d_nwc_wc": "nwc,wc,nwc",
    "depthwise_conv_1d_nwc_wcm": "nwc,wcm,nwcm",
    "depthwise_conv_2d_nchw_chw": "nchw,chw,nchw",
    "depthwise_conv_2d_nhwc_hwc depthwise_conv_2d_nhwc_hwc_q": "nhwc,hwc,nhwc",
    "depthwise_conv_2d_nhwc_hwcm depthwise_conv_2d_nhwc_hwcm_q": "nhwc,hwcm,nhwcm",
    "depthwise_conv_3d_ncdhw_cdhw": "ncdhw,cdhw,ncdhw",
    "depthwise_conv_3d_ndhwc_dhwc": "ndhwc,dhwc,ndhwc",
    "depthwise_conv_3d_ndhwc_dhwcm": "ndhwc,dhwcm,ndhwcm",
} | {
    f"pooling_{layout}_{kind}": f"{layout},{re.sub('[nc]', '', layout)},{layout}"
    for layouts, kinds in [
        (["ncw", "nchw"], ["max", "sum"]),
        (["ndhwc"], ["max", "min", "sum"]),
        (["nwc", "nhwc"], ["max", "min", "sum", "max_unsigned", "min_unsigned"]),
    ]
    for layout in layouts
    for kind in kinds
}


@dataclass
class Windows:
    """Sizes by axis. They are often 1, and the image may be larger than the windows need."""

    sizes: dict[str, int]
    taps: dict[str, int]
    stride: dict[str, int]
    dilation: dict[str, int]
    shapes: list[list[int]]
    """Those of the image, the window and the result."""
    attributes: str


def draw(rng: np.random.Generator, spec: str) -> Windows:
    sides = spec.split(",")
    spatial, is_plain = [axis for axis in sides[0] if axis in "dhw"], "n" not in spec
    sizes = {axis: int(rng.integers(1, 4)) for axis in "ncfgmdhw"}
    taps, stride, dilation, slack = (
        {axis: int(rng.integers(1, end)) for axis in spatial} for end in (4, 3 - is_plain, 3 - is_plain, 3)
    )
    spans = {a: (sizes[a] - 1) * stride[a] + (taps[a] - 1) * dilation[a] + slack[a] for a in spatial}
    shapes = [[(sizes | own)[axis] for axis in side] for side, own in zip(sides, [spans, taps, {}], strict=True)]
    attributes = commas(
        f"{name} = dense<{list(values.values())}> : tensor<{len(spatial)}xi64>"
        for name, values in [("strides", stride), ("dilations", dilation)]
    )
    return Windows(sizes, taps, stride, dilation, shapes, "" if is_plain else f"{{{attributes}}}")
