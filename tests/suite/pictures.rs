//! Figures, the pictures of pages, and the copies that a site publishes.

use std::fs;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageDecoder, ImageEncoder, ImageReader, RgbaImage};

use crate::support::{BOOK, Project, SVG, attribute, has, lacks};

/// An orientation of a quarter turn clockwise, and then words that stand for a place.
const EXIF: &[u8] = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0GPS-51N";
const PROFILE: &[u8] = b"a colour profileRGB ";

/// Red on the left and blue on the right, with the grain of a photograph.
fn grainy(x: u32, y: u32, width: u32) -> [u8; 3] {
    let grain = (x * 7919 + y * 104_729)
        .wrapping_mul(2_654_435_761)
        .to_be_bytes();
    let [red, green, blue] = [0, 1, 2].map(|at| grain[at] / 4);
    match x < width / 2 {
        true => [red + 190, green, blue],
        false => [red, green, blue + 190],
    }
}

fn photograph(format: &str, (width, height): (u32, u32), exif: &[u8]) -> Vec<u8> {
    fn write(mut encoder: impl ImageEncoder, (width, height): (u32, u32), exif: &[u8]) {
        let points = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let pixels: Vec<_> = points.flat_map(|(x, y)| grainy(x, y, width)).collect();
        encoder.set_icc_profile(PROFILE.to_vec()).unwrap();
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        encoder
            .write_image(&pixels, width, height, ExtendedColorType::Rgb8)
            .unwrap();
    }
    let (mut bytes, size) = (Vec::new(), (width, height));
    match format {
        "jpg" => write(JpegEncoder::new_with_quality(&mut bytes, 98), size, exif),
        "png" => write(PngEncoder::new(&mut bytes), size, exif),
        _ => write(WebPEncoder::new_lossless(&mut bytes), size, exif),
    }
    bytes
}

fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let (pixels, mut bytes) = (
        RgbaImage::from_fn(width, height, |x, y| pixel(x, y).into()),
        Vec::new(),
    );
    PngEncoder::new(&mut bytes)
        .write_image(&pixels, width, height, ExtendedColorType::Rgba8)
        .unwrap();
    bytes
}

fn decoded(bytes: &[u8]) -> RgbaImage {
    image::load_from_memory(bytes).unwrap().into_rgba8()
}

fn holds(bytes: &[u8], piece: &[u8]) -> bool {
    memchr::memmem::find(bytes, piece).is_some()
}

/// A plain folder whose page `a` has this text, built with these files.
fn built(text: &str, files: &[(&str, &[u8])]) -> Project {
    let project = Project::of(&[("a.md", text)]);
    files
        .iter()
        .for_each(|(name, bytes)| project.write(name, bytes));
    project.run(&["build"]).ok();
    project
}

#[test]
fn a_place_and_a_width_are_read_as_people_type_them() {
    let lists = [
        "{.right width=40%}",
        "{: .right width=\"40%\"}",
        "{ align=right width='40%' loading=lazy }",
        " {.Right, Width = 40 %}",
        "\n{: .align-right width=40%}",
        "{style=\"float: right; width: 40%\"}",
        "{right 40%}",
        "{#ogre class=\"right\" width=39.6%}",
    ];
    let text = lists.map(|list| format!("![Ogre](o.svg \"An ogre\"){list}\nIt eats.\n\n"));
    let project = built(&text.concat(), &[("o.svg", SVG.as_bytes())]);
    let page = project.page("a/");
    let figure = r#"<figure data-placement="right" data-width="40"><img src="../o.svg" alt="Ogre" width="600" height="300""#;
    assert_eq!(page.matches(figure).count(), lists.len(), "{page}");
    assert_eq!(
        page.matches("<figcaption>An ogre</figcaption>").count(),
        lists.len()
    );
    assert_eq!(page.matches("It eats.</p>").count(), lists.len());
    has(&page, &["id=\"ogre\""]);
    lacks(&page, &["{", "}"]);
    project.reports(&[]);
}

#[test]
fn a_width_may_be_a_length() {
    let text = "![](o.svg){width=192px}\n\n![](o.svg){width=2in}\n\n![[o.svg|192]]\n\n<img src=o.svg width=192>";
    let page = built(text, &[("o.svg", SVG.as_bytes())]).page("a/");
    assert_eq!(
        page.matches(r#"width="192" height="96""#).count(),
        4,
        "{page}"
    );
}

#[test]
fn a_bad_place_or_width_is_reported_and_never_shown() {
    let text = "![](o.svg){.rigth}\n\n![](o.svg){.middle}\n\n![](o.svg){width=140%}\n\n![](o.svg){width=big}\n\n![](o.svg){widht=9}";
    let project = built(text, &[("o.svg", SVG.as_bytes())]);
    project.reports(&[
        "warning bad-picture a.md:1 `rigth`…did you mean `.right`?",
        "warning bad-picture a.md:3 `middle`…`.wide`",
        "warning bad-picture a.md:5 `140%` is no width",
        "warning bad-picture a.md:7 `big` is no width",
        "warning bad-picture a.md:9 …did you mean `width`?",
    ]);
    lacks(&project.page("a/"), &["{"]);
}

#[test]
fn only_a_picture_that_stands_apart_is_a_figure() {
    let text = "Pay ![gold](o.svg) {or not} now.\n\nOne ![](o.svg){.left} sentence.\n\n[![Map](o.svg){.wide}](a.md)";
    let page = built(text, &[("o.svg", SVG.as_bytes())]).page("a/");
    has(
        &page,
        &[
            "<p>Pay <img",
            "> {or not} now.</p>",
            "</figure>\n<p>One  sentence.</p>",
            "<figure data-placement=\"wide\" data-width=\"100\"><a href=",
        ],
    );
}

#[test]
fn a_break_shows_nothing_on_the_web() {
    let text = "One\n\n{{ page_break() }}\n\nTwo\n{{ column_break() }}\nthree";
    let page = Project::built(&[BOOK, ("content/a.md", text)]).page("a/");
    has(&page, &["<p>One</p>\n<p>Two\n</p>\n<p>three</p>"]);
}

#[test]
fn an_entry_has_its_picture_on_its_page_in_the_api_and_in_its_extensions() {
    let project = Project::of(&[
        ("content/site.toml", "base_url = 'https://example.org/'"),
        ("content/a/book.toml", BOOK.1),
        (
            "content/a/spells/zap.toml",
            "image = 'zap it.svg'\nimage_alt = 'A bolt'",
        ),
        ("content/a/spells/zap it.svg", SVG),
        (
            "content/a/spells/doom.toml",
            "image = 'doom.svg'\nsecret = true",
        ),
        ("content/a/spells/doom.svg", SVG),
        ("content/b/book.toml", "extends = 'a'\nlanguage = 'de'"),
        ("content/b/spells/zap.toml", "image_alt = 'Ein Blitz'"),
    ]);
    project.run(&["build"]).ok();
    has(
        &project.read("public/a/spells/zap/index.html"),
        &[
            r#""og:image" content="https://example.org/_brownbook/links/"#,
            r#"<figure class="page-picture" data-placement="right""#,
            r#"alt="A bolt" width="600" height="300" data-tone="ink">"#,
        ],
    );
    has(
        &project.read("public/api/a/spells.json"),
        &[r#""image":{"url":"a/spells/zap%20it.svg","alt":"A bolt"}"#],
    );
    has(
        &project.page("b/spells/zap/"),
        &[r#"zap%20it.svg" alt="Ein Blitz""#],
    );
    assert!(
        project
            .files("public")
            .keys()
            .all(|name| !name.contains("doom"))
    );
}

#[test]
fn the_page_of_differences_names_a_new_picture_and_a_new_caption() {
    let page =
        |file: &str, caption: &str| format!("---\nimage: {file}\n---\n![Map](one.svg '{caption}')");
    let project = Project::built(&[
        ("content/a/book.toml", "title = 'Fen'"),
        ("content/a/travel.md", &page("one.svg", "Summer")),
        ("content/a/one.svg", SVG),
        ("content/b/book.toml", "extends = 'a'"),
        ("content/b/travel.md", &page("two.svg", "Winter")),
        ("content/b/two.svg", SVG),
    ]);
    has(&project.page("b/changes/"), &["two", "Summer", "Winter"]);
    has(&project.page("b/travel/"), &["b/two.svg", "b/one.svg"]);
}

#[test]
fn a_declared_field_called_image_stays_a_field() {
    let project = Project::built(&[
        (
            "content/book.toml",
            "[kinds.foes.fields]\nimage = { type = 'text' }",
        ),
        ("content/foes/imp.toml", "image = 'imp.svg'"),
        ("content/foes/imp.svg", SVG),
    ]);
    has(&project.page("foes/imp/"), &["<dd>imp.svg</dd>"]);
    assert!(!project.path("public/foes/imp.svg").exists());
}

#[test]
fn a_plain_folder_names_its_pictures_in_the_ways_of_other_tools() {
    let page = |image: &str| format!("---\nimage: {image}\n---\nText");
    let project = Project::built(&[
        ("art/o.svg", SVG),
        ("a.md", &page("[[o.svg]]")),
        ("b.md", &page("\"![[o.svg|200]]\"")),
        ("c.md", &page("/art/o.svg")),
        ("d.md", &page("{ path: art/o.svg, alt: Ogre }")),
        ("twice.md", &(page("o.svg") + "\n\n![](o.svg)")),
        ("web.md", &page("https://example.org/o.png")),
        ("words.md", &page("a pale shadow")),
        ("gone.md", &page("gone.png")),
    ]);
    for (url, count) in [
        ("a", 1),
        ("b", 1),
        ("c", 1),
        ("d", 1),
        ("twice", 1),
        ("web", 0),
        ("words", 0),
        ("gone", 0),
    ] {
        assert_eq!(
            project.page(&format!("{url}/")).matches("<img").count(),
            count,
            "{url}"
        );
    }
    project.reports(&["warning missing-file gone.md:2"]);
}

#[test]
fn a_finished_cover_has_nothing_over_it_and_is_not_inherited() {
    let project = Project::built(&[
        (
            "content/a/book.toml",
            "title = 'Fen'\nsubtitle = 'Wet'\ntheme.front_cover = 'front.svg'",
        ),
        ("content/a/front.svg", SVG),
        ("content/b/book.toml", "title = 'Bog'\nextends = 'a'"),
    ]);
    let front = project.read("public/a/index.html");
    has(
        &front,
        &[
            "width=\"600\" height=\"300\"",
            "<h1 class=\"unseen\">Fen</h1>",
        ],
    );
    lacks(&front, &["cover-title", "cover-subtitle"]);
    has(&project.read("public/b/index.html"), &["cover-title"]);
}

#[test]
fn a_large_picture_has_smaller_copies_of_which_one_is_saved_for_offline() {
    let original = photograph("jpg", (2000, 20), b"");
    let project = built(
        "![](p.jpg)\n\nA\n\nB\n\n![](p.jpg){width=50%}",
        &[("p.jpg", &original)],
    );
    let (page, files) = (project.page("a/"), project.files("public"));
    let copies = [("400", 400), ("720", 720), ("1080", 1080), ("large", 1600)];
    let copies =
        copies.map(|(name, width)| (format!("_brownbook/pictures/p.jpg/{name}.jpg"), width));
    for (path, width) in &copies {
        has(
            &attribute(&page, "srcset"),
            &[&format!("../{path} {width}w")],
        );
        assert_eq!(
            decoded(&files[path]).dimensions(),
            (*width, (width + 50) / 100)
        );
        assert!(files[path].len() < original.len() && holds(&files[path], PROFILE));
    }
    has(
        &page,
        &[
            "href=\"../p.jpg\"",
            "width=\"2000\" height=\"20\"",
            "704px\"></a>",
            "320px\" loading=\"lazy\">",
        ],
    );
    assert_eq!(decoded(&files["p.jpg"]), decoded(&original));
    let list = files
        .iter()
        .find(|(name, _)| name.contains("/offline/"))
        .unwrap()
        .1;
    let list = String::from_utf8_lossy(list);
    assert_eq!(list.matches(".jpg\"").count(), 1);
    has(&list, &[&copies[3].0]);
}

#[test]
fn no_published_file_has_camera_metadata_and_each_is_upright() {
    for format in ["jpg", "png", "webp"] {
        // Phones put a video after the picture.
        let original = [&photograph(format, (40, 20), EXIF)[..], b"GPS-51N"].concat();
        let names = ["shown", "linked", "logo"].map(|name| format!("{name}.{format}"));
        let settings = format!("theme.logo = '{}'", names[2]);
        let mut sources = names
            .each_ref()
            .map(|name| (&**name, &original[..]))
            .to_vec();
        sources.push(("book.toml", settings.as_bytes()));
        let project = built(&format!("![]({}) [Get]({})", names[0], names[1]), &sources);
        let (page, files) = (project.page("a/"), project.files("public"));
        for (name, bytes) in &files {
            assert!(!holds(bytes, b"GPS-51N"), "{name}");
        }
        has(&page, &["width=\"20\" height=\"40\""]);
        let shown = decoded(&files[attribute(&page, "src").trim_start_matches("../")]);
        assert_eq!(shown.dimensions(), (20, 40));
        assert!(shown[(10, 2)][0] > 150 && shown[(10, 37)][2] > 150);

        let linked = &files[&names[1]];
        assert_eq!(decoded(linked), decoded(&original));
        let reader = ImageReader::new(std::io::Cursor::new(linked)).with_guessed_format();
        let mut decoder = reader.unwrap().into_decoder().unwrap();
        assert_eq!(decoder.orientation().unwrap().to_exif(), 6, "{format}");
        assert_eq!(decoder.icc_profile().unwrap().unwrap(), PROFILE);
    }
}

/// What the site publishes for a file that is only linked.
fn published(name: &str, bytes: &[u8]) -> Vec<u8> {
    let project = built(&format!("[Get]({name})"), &[(name, bytes)]);
    fs::read(project.path(&format!("public/{name}"))).unwrap()
}

#[test]
fn a_gif_loses_its_comments_and_keeps_its_loop() {
    let start = b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0";
    let metadata = b"!\xfe\x07GPS-51N\0!\xff\x0bXMP DataXMP\x07GPS-51N\0";
    let frame = b"!\xf9\x04\0\x0a\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";
    let clean = published("o.gif", &[&start[..], metadata, frame, b"GPS-51N"].concat());
    assert_eq!(clean, [&start[..], frame].concat());
}

#[test]
fn an_avif_and_a_tiff_are_blanked_in_place() {
    let boxed =
        |name: &[u8], data: &[u8]| [&(data.len() as u32 + 8).to_be_bytes(), name, data].concat();
    let avif = |exif: &[u8], video: &[u8]| {
        let types = [
            b"\0\0\0\0\0\x02".to_vec(),
            boxed(b"infe", b"\x02\0\0\0\0\x01\0\0av01\0"),
            boxed(b"infe", b"\x02\0\0\0\0\x02\0\0Exif\0"),
        ];
        let places = b"\0\0\0\0\x44\0\0\x02\0\x01\0\0\0\x01\0\0\0\x18\0\0\0\x06\0\x02\0\0\0\x01\0\0\0\x1e\0\0\0\x13";
        let meta = [
            vec![0; 4],
            boxed(b"iinf", &types.concat()),
            boxed(b"iloc", places),
        ];
        [
            boxed(b"ftyp", b"avif\0\0\0\0"),
            boxed(b"mdat", &[b"pixels", exif].concat()),
            boxed(b"meta", &meta.concat()),
            boxed(b"mpvd", video),
        ]
        .concat()
    };
    let original = avif(b"\0\0\0\0II*\0\x08\0\0\0GPS-51N", b"GPS-51N");
    assert_eq!(
        published("o.avif", &original),
        avif(b"\0\0\0\0MM\0*\0\0\0\x08\0\0\0\0\0\0\0", &[0; 7])
    );

    // The orientation, then a directory of GPS, and then the first directory again.
    let orientation = b"\x12\x01\x03\0\x01\0\0\0\x06\0\0\0";
    let gps = b"\x25\x88\x04\0\x01\0\0\0\x26\0\0\0\x08\0\0\0\x01\0\x12\0\x02\0\x07\0\0\0\x38\0\0\0\0\0\0\0GPS-51N";
    let tiff = [&b"II*\0\x08\0\0\0\x02\0"[..], orientation, gps, b"pixels"].concat();
    let clean = [
        &b"II*\0\x08\0\0\0\x01\0"[..],
        orientation,
        b"\x08",
        &[0; 40],
        b"pixels",
    ];
    assert_eq!(published("o.tif", &tiff), clean.concat());

    let cuts = |whole: &[u8]| {
        (1..whole.len())
            .map(|end| whole[..end].to_vec())
            .collect::<Vec<_>>()
    };
    let project = Project::of(&[("a.md", "Text"), ("book.toml", "publish = ['cut']")]);
    for (number, bytes) in [cuts(&original), cuts(&tiff)].concat().iter().enumerate() {
        project.write(&format!("cut/{number}.bin"), bytes);
    }
    project.run(&["build"]).ok();
}

#[test]
fn a_drawing_loses_its_metadata_and_that_of_what_it_embeds() {
    // A JPEG that holds only the comment `GPS-51N`, and the same without it.
    let (photograph, clean) = ("/9j//gAJR1BT&#10;LTUxTv/Z", "/9j/2Q==");
    let drawing = |metadata: &str, data: &str| {
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg'><!-- <metadata> --><metadata/>{metadata}<image href='data:image/jpeg;base64,{data}'/></svg>"
        )
    };
    let original = drawing("<metadata id='m'><RDF>GPS</RDF>51N</metadata>", photograph);
    assert_eq!(
        published("o.svg", original.as_bytes()),
        drawing("", clean).as_bytes()
    );
    let page = built(
        &format!(
            "![](data:image/jpeg;base64,{})",
            photograph.replace("&#10;", "")
        ),
        &[],
    )
    .page("a/");
    has(&page, &[&format!("base64,{clean}\"")]);
}

#[test]
fn each_folder_of_the_site_has_one_spelling() {
    let project = Project::of(&[
        ("site.toml", "publish = ['Spells/list.txt']"),
        (
            "Spells/Fireball.md",
            "---\nimage: Art/Own.svg\n---\n![](Fire.svg) [All](list.txt) ![](../Maps/Cave.svg)",
        ),
        ("Spells/Fire.svg", SVG),
        ("Spells/Art/Own.svg", SVG),
        ("Spells/list.txt", "Fireball"),
        ("Maps/Cave.svg", SVG),
    ]);
    project.run(&["build"]).ok();
    project.reports(&["warning folder-case Spells/list.txt…`Spells/`…`spells/`"]);
    let (page, files) = (project.page("spells/fireball/"), project.files("public"));
    for url in [
        "spells/Fire.svg",
        "spells/Art/Own.svg",
        "Spells/list.txt",
        "Maps/Cave.svg",
    ] {
        has(&page, &[&format!("\"../../{url}\"")]);
        assert!(
            files.keys().any(|name| name.eq_ignore_ascii_case(url)),
            "{url}"
        );
    }
    assert!(
        files
            .keys()
            .all(|name| !name.starts_with("Spells/") || name.ends_with("list.txt"))
    );
}

#[test]
fn a_copy_keeps_transparency_and_an_animation_is_not_copied() {
    let token = png(900, 12, |x, y| {
        let [red, green, blue] = grainy(x, y, 900);
        [red, green, blue, if x < 450 { 0 } else { 255 }]
    });
    let mut moving = photograph("png", (900, 12), b"");
    // After the header: an animation of one frame, with its checksum.
    moving.splice(33..33, *b"\0\0\0\x08acTL\0\0\0\x01\0\0\0\0\xb4\x2d\xe9\xa0");
    let project = built(
        "![](t.png) ![](m.png)",
        &[("t.png", &token), ("m.png", &moving)],
    );
    let files = project.files("public");
    let copy = decoded(&files["_brownbook/pictures/t.png/400.png"]);
    assert_eq!([copy[(9, 2)][3], copy[(390, 2)][3]], [0, 255]);
    assert!(holds(&files["m.png"], b"acTL") && files.keys().all(|name| !name.contains("m.png/")));
    project.reports(&[]);
}

#[test]
fn a_picture_that_would_vanish_on_a_dark_page_is_marked() {
    let lines = |x: u32, _| [0, 0, 0, if x.is_multiple_of(4) { 255 } else { 0 }];
    let cut_out = |x: u32, _| {
        [
            x as u8 * 8,
            x as u8 * 8,
            x as u8 * 8,
            if x < 24 { 255 } else { 0 },
        ]
    };
    let drawing = |shapes: &str| SVG.replace("<path d=\"M0 0h9v9z\"/>", shapes).into_bytes();
    let pictures = [
        ("lines.png", png(32, 8, lines), "ink"),
        ("grey.png", png(32, 8, cut_out), "needs-paper"),
        ("night.png", png(32, 8, |_, _| [0, 0, 0, 255]), ""),
        (
            "pen.svg",
            drawing("<path style='fill:none;stroke:#111'/>"),
            "ink",
        ),
        (
            "two.svg",
            drawing("<path/><path fill='white'/>"),
            "needs-paper",
        ),
        ("gold.svg", drawing("<g fill='gold'><path/></g>"), ""),
    ];
    let text: String = pictures
        .iter()
        .map(|(name, ..)| format!("![]({name})\n\n"))
        .collect();
    let files = pictures
        .each_ref()
        .map(|(name, bytes, _)| (*name, &bytes[..]));
    let page = built(&text, &files).page("a/");
    let tones = page
        .split("<img")
        .skip(1)
        .map(|tag| match tag.contains("data-tone") {
            true => attribute(tag, "data-tone"),
            false => String::new(),
        });
    assert_eq!(tones.collect::<Vec<_>>(), pictures.map(|(.., tone)| tone));
}

#[test]
fn a_broken_or_huge_picture_is_reported_where_it_is_used() {
    let whole = photograph("jpg", (40, 20), EXIF);
    let mut huge = whole.clone();
    let frame = memchr::memmem::find(&huge, b"\xff\xc0").unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x4e, 0x20, 0x4e, 0x20]);
    let mut garbled = photograph("png", (40, 20), b"");
    let middle = garbled.len() / 2;
    garbled[middle..middle + 9].fill(0);
    let project = built(
        "![](cut.jpg)\n![](huge.jpg)\n![](text.png)\n![](garbled.png)\n![](cut.jpg)",
        &[
            ("cut.jpg", &whole[..whole.len() - 50]),
            ("huge.jpg", &huge),
            ("text.png", b"Not found"),
            ("garbled.png", &garbled),
        ],
    );
    project.reports(&[
        "warning bad-picture a.md:1 the picture `cut.jpg` cannot be read: it is cut short",
        "warning bad-picture a.md:2 …20000 × 20000 pixels…limit of 100 million",
        "warning bad-picture a.md:3 …its format is unknown",
        "warning bad-picture a.md:4 …it is damaged",
        "warning bad-picture a.md:5 the picture `cut.jpg`",
    ]);
    assert!(
        project
            .files("public")
            .values()
            .all(|bytes| !holds(bytes, b"GPS-51N"))
    );
}

#[test]
fn the_cache_changes_nothing_that_is_published() {
    const CACHE: &str = ".brownbook-cache";
    let project = Project::of(&[("a.md", "![](p.jpg)")]);
    project.write("p.jpg", photograph("jpg", (500, 10), b""));
    project.reports(&[]);
    assert!(!project.path(CACHE).exists());
    let build = || {
        project.run(&["build"]).ok();
        project.files("public")
    };
    let (first, stored) = (build(), project.files(CACHE));
    assert_eq!(stored[".gitignore"], b"*\n");
    let (name, mut bytes) = stored.into_iter().next_back().unwrap();
    let entry = format!("{CACHE}/{name}");
    let written = || {
        fs::metadata(project.path(&entry))
            .unwrap()
            .modified()
            .unwrap()
    };
    let before = written();
    assert!(build() == first && written() == before);

    *bytes.last_mut().unwrap() ^= 1;
    project.write(&entry, bytes);
    assert!(build() == first);

    project.write("p.jpg", photograph("jpg", (500, 20), b""));
    let edited = build();
    assert_eq!(
        decoded(&edited["_brownbook/pictures/p.jpg/400.jpg"]).height(),
        16
    );

    fs::rename(project.path("p.jpg"), project.path("q.jpg")).unwrap();
    project.write("a.md", "![](q.jpg)");
    let renamed = build();
    assert!(!project.path(&entry).exists());

    fs::remove_dir_all(project.path(CACHE)).unwrap();
    project.write(CACHE, "A file is in its way.");
    assert!(build() == renamed);
}
