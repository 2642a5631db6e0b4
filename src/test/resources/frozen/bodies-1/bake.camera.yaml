# How every skin in this folder is seen.
version: 1
pitch: 14
zoom: 1
light: -35
default_style: outlined
