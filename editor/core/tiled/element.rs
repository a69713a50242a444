//! One of Tiled's files as a tree.

use std::{collections::BTreeMap, error::Error, rc::Rc, str::FromStr};

use encoding_rs::{Encoding, UTF_8};
use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

/// What reads the tree calls itself for each level.
const DEEPEST: usize = 100;
pub const SAVE_AGAIN: &str = "undo any change made outside Tiled, or export the section again";

/// By name. A class or a list has no value.
pub type Properties = BTreeMap<String, Option<Rc<str>>>;

#[derive(Default)]
pub struct Element {
    pub tag: String,
    pub attributes: BTreeMap<String, String>,
    pub children: Vec<Element>,
    pub text: String,
}

impl Element {
    pub fn of_xml(bytes: &[u8]) -> Result<Element, String> {
        let (text, _, is_malformed) = declared_encoding(bytes).unwrap_or(UTF_8).decode(bytes);
        if is_malformed {
            return Err("the file is not text in the encoding it names: save it as UTF-8".into());
        } else if text.trim_start().starts_with('{') {
            return Err("the file is JSON: in Tiled, use Save As and choose TMX".into());
        }
        let mut reader = Reader::from_str(&text);
        reader.config_mut().expand_empty_elements = true;
        root(&mut reader).map_err(|why| {
            let read = text.bytes().take(reader.buffer_position() as usize);
            let line = 1 + read.filter(|&byte| byte == b'\n').count();
            format!("the XML is damaged at line {line} ({:.120}): {SAVE_AGAIN}", why.to_string())
        })
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(String::as_str)
    }

    pub fn all(&self, tag: &str) -> impl Iterator<Item = &Element> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub fn child(&self, tag: &str) -> Option<&Element> {
        self.all(tag).next()
    }

    pub fn whole<T: FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        let parse = |text: &str| text.parse().map_err(|_| self.bad_number(name));
        self.attribute(name).map(parse).transpose()
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>, String> {
        match self.whole::<f64>(name)? {
            Some(number) if !number.is_finite() => Err(self.bad_number(name)),
            number => Ok(number),
        }
    }

    fn bad_number(&self, name: &str) -> String {
        let value = self.attribute(name).unwrap_or_default();
        format!("`{name}` of a <{}> cannot be \"{value:.40}\": {SAVE_AGAIN}", self.tag)
    }

    pub fn is_hidden(&self) -> bool {
        matches!(self.attribute("visible"), Some("0" | "false"))
    }

    pub fn properties(&self) -> Properties {
        let property = |property: &Element| {
            // Text of several lines is inside the element.
            let value = property.attribute("value").unwrap_or(&property.text);
            let is_plain = !matches!(property.attribute("type"), Some("class" | "list"));
            (property.attribute("name").unwrap_or_default().into(), is_plain.then(|| value.into()))
        };
        self.all("properties").flat_map(|list| list.all("property")).map(property).collect()
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let Event::Decl(declaration) = Reader::from_reader(bytes).read_event().ok()? else {
        return None;
    };
    // What could be read a byte at a time is not UTF-16, whatever it says.
    Some(Encoding::for_label(&declaration.encoding()?.ok()?)?.output_encoding())
}

fn root(reader: &mut Reader<&[u8]>) -> Result<Element, Box<dyn Error>> {
    let mut open: Vec<Element> = Vec::new();
    loop {
        let text = match reader.read_event()? {
            Event::Start(_) if open.len() == DEEPEST => return Err("it nests too deeply".into()),
            Event::Start(start) => {
                open.push(opened(&start)?);
                continue;
            }
            Event::End(_) => {
                let closed = open.pop().ok_or("a tag is closed that was never opened")?;
                let Some(parent) = open.last_mut() else { return Ok(closed) };
                parent.children.push(closed);
                continue;
            }
            Event::Text(text) => text.xml10_content()?.into_owned(),
            Event::CData(text) => text.xml10_content()?.into_owned(),
            Event::GeneralRef(name) => unescape(&format!("&{};", name.decode()?))?.into_owned(),
            Event::Eof if open.is_empty() => return Err("it holds no tag".into()),
            Event::Eof => return Err("it is cut short".into()),
            _ => continue,
        };
        open.last_mut().into_iter().for_each(|element| element.text += &text);
    }
}

fn opened(start: &BytesStart) -> Result<Element, Box<dyn Error>> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut element = Element { tag: text(start.name().as_ref()), ..Element::default() };
    // The library's own check for doubles takes quadratic time.
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute?;
        let (name, value) = (text(attribute.key.as_ref()), attribute.unescape_value()?);
        if element.attributes.insert(name, value.into_owned()).is_some() {
            return Err("an attribute is given twice".into());
        }
    }
    Ok(element)
}
