use rules_core::library::Refusal;
use rules_core::library::limits::PICTURE_BYTES;
use rules_core::library::picture::{media_type, name_of, names_in};

#[test]
fn a_picture_is_known_by_its_bytes() {
    let starts: [(&[u8], _); 5] = [
        (b"\x89PNG\r\n\x1a\n", "image/png"),
        (b"\xff\xd8\xff\xe0", "image/jpeg"),
        (b"GIF89a", "image/gif"),
        (b"RIFF\0\0\0\0WEBPVP8 ", "image/webp"),
        (b"\0\0\0\x14ftypavif\0\0\0\0avif", "image/avif"),
    ];
    for (bytes, expected) in starts {
        assert_eq!(media_type(&name_of(bytes).unwrap()), Some(expected));
    }
    for other in ["", "<svg xmlns='http://www.w3.org/2000/svg'/>", "<!doctype html>", "\0\0\x7f\x7fftypisom"]
    {
        assert_eq!(name_of(other.as_bytes()), Err(Refusal::NotAPicture));
    }
}

#[test]
fn a_picture_may_have_four_megabytes_and_no_more() {
    let mut bytes = b"GIF89a".to_vec();
    bytes.resize(PICTURE_BYTES, 0);
    assert!(name_of(&bytes).is_ok());
    bytes.push(0);
    assert_eq!(name_of(&bytes), Err(Refusal::PictureTooLarge { limit_mb: 4 }));
}

#[test]
fn only_whole_names_are_found_in_a_text() {
    let name = name_of(b"GIF89a").unwrap();
    let svg = name.replace("gif", "svg");
    let text = format!(r#"<img src=\"a.gif?scriptorium={name}\"> ?scriptorium=../a.gif ?scriptorium={svg}"#);
    assert_eq!(names_in(&text).collect::<Vec<_>>(), [&name]);
}
