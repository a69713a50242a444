//! As much of LDtk's JSON schema as a section needs.

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
pub struct Project {
    pub defs: Definitions,
    #[serde(default)]
    pub levels: Vec<Level>,
    /// With LDtk's option for several worlds, the levels are in these.
    #[serde(default)]
    pub worlds: Vec<World>,
}

#[derive(Deserialize)]
pub struct World {
    pub levels: Vec<Level>,
}

#[derive(Deserialize)]
pub struct Definitions {
    pub layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LayerDefinition {
    pub uid: i64,
    #[serde(default)]
    pub int_grid_values: Vec<IntGridValue>,
}

#[derive(Deserialize)]
pub struct IntGridValue {
    pub value: Option<u32>,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level {
    pub identifier: String,
    pub external_rel_path: Option<String>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
    /// The topmost is first. `None` if the level has a file of its own.
    pub layer_instances: Option<Vec<Layer>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Layer {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub columns: i32,
    #[serde(rename = "__cHei")]
    pub rows: i32,
    #[serde(rename = "__gridSize")]
    pub tile_px: f64,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub right_px: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub down_px: f64,
    pub layer_def_uid: i64,
    pub visible: Option<bool>,
    /// Row by row, with 0 for empty.
    #[serde(default)]
    pub int_grid_csv: Vec<u32>,
    #[serde(default)]
    pub entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entity {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    /// Of its pivot, in its layer.
    pub px: [f64; 2],
    /// From 0 to 1, across and down it.
    #[serde(rename = "__pivot", default)]
    pub pivot: [f64; 2],
    #[serde(default)]
    pub width: f64,
    #[serde(default)]
    pub height: f64,
    #[serde(default)]
    pub field_instances: Vec<Field>,
}

#[derive(Deserialize)]
pub struct Field {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__value", default)]
    pub value: Value,
}

/// The value of the field of this name, whatever its capitals, unless it is unset.
pub fn field<'a>(fields: &'a [Field], name: &str) -> Option<&'a Value> {
    let found = fields.iter().find(|field| field.identifier.eq_ignore_ascii_case(name));
    found
        .map(|field| &field.value)
        .filter(|value| !value.is_null() && value.as_array().is_none_or(|it| !it.is_empty()))
}
