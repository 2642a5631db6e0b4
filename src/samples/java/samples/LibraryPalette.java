package samples;

/** The colours of every sheet in the library. They extend the hero's, so that it can stand among them. */
final class LibraryPalette {
    static final Palette PALETTE = new Palette()
            .material("12345", 0xffe9a0, 0xf9b84a, 0xdc7f35, 0x9e4a35, 0x4a2030) // straw and clay
            .material("abpcd", 0xffe6cc, 0xf7bf9c, 0xf7948a, 0xd4866f, 0x4d2233) // skin
            .material("wve", 0xffffff, 0x35619e, 0x2a1c3d) // eyes
            .material("stuU", 0xff7a63, 0xe03a4c, 0x9c2150, 0x451434) // red
            .material("ijkKJ", 0x6fd0dc, 0x3a96c4, 0x2f5fa3, 0x283a78, 0x1b1c45) // blue
            .material("67890", 0xcdf78f, 0x9bd45f, 0x4fa857, 0x2f7558, 0x1b3338) // green
            .material("MOPST", 0xe3a8f5, 0xa96fdc, 0x7a48b5, 0x512f86, 0x261642) // purple
            .material("rqQRo", 0xfff8e6, 0xf0dfbd, 0xb89c94, 0x80667a, 0x33213d) // linen and bone
            .material("LlmnN", 0xf0c183, 0xd6995a, 0xa3623f, 0x754040, 0x2e1a2e) // wood and leather
            .material("gGHF", 0xffe879, 0xe8ac33, 0xb56f2c, 0x4f2a2b) // gold
            .material("WxyzZ", 0xfdffff, 0xc4f1fa, 0x7fc4e8, 0x5a86c9, 0x252b57) // ice and water
            .material("ABCDE", 0xe4ecf5, 0xaab8d0, 0x7783a6, 0x4d5379, 0x221f3d) // iron
            .material("-+=%&", 0xcbc3c4, 0x9d95a5, 0x746d88, 0x514a68, 0x28223c) // stone and smoke
            .material("fhIXYV", 0xfffbd6, 0xffd84a, 0xff9a2e, 0xf0552e, 0xb52a45, 0x6b1d3c) // fire
            .thread('*', 0xcfcbd6); // bowstring

    private LibraryPalette() {}
}
