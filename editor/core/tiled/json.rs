//! A tileset or template in JSON, as the tree that its XML twin would give.

use serde_json::Value;

use super::element::{Element, SAVE_AGAIN};

pub fn element(text: &str) -> Result<Element, String> {
    let value: Value = serde_json::from_str(text)
        .map_err(|why| format!("the JSON is damaged ({why}): {SAVE_AGAIN}"))?;
    let has_tiles = ["tiles", "tilecount", "image"].iter().any(|key| value.get(key).is_some());
    match value.get("object") {
        Some(_) => Ok(convert("template", &value)),
        None if has_tiles => Ok(convert("tileset", &value)),
        None => {
            Err("the JSON holds no tiles: save it from Tiled, as a tileset or a template".into())
        }
    }
}

fn convert(tag: &str, value: &Value) -> Element {
    let mut element = Element { tag: tag.to_owned(), ..Element::default() };
    for (key, value) in value.as_object().into_iter().flatten() {
        let each = |tag| value.as_array().into_iter().flatten().map(move |item| convert(tag, item));
        match (key.as_str(), value) {
            ("tiles", _) => element.children.extend(each("tile")),
            ("properties", _) => element.children.push(Element {
                children: each("property").collect(),
                ..convert(key, &Value::Null)
            }),
            ("point" | "ellipse", Value::Bool(true)) | (_, Value::Object(_) | Value::Array(_)) => {
                element.children.push(convert(key, value))
            }
            (_, Value::String(text)) => _ = element.attributes.insert(key.clone(), text.clone()),
            _ => _ = element.attributes.insert(key.clone(), value.to_string()),
        }
    }
    element
}
