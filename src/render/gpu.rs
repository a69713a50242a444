//! Shows a canvas in the window, in three passes: lights, quads, and scaling up.

use macroquad::{
    miniquad::{BlendFactor, BlendState, BlendValue, Equation, TextureFormat, TextureParams},
    prelude::{
        self as mq, Camera2D, FilterMode, Material, Mesh, RenderTarget, Texture2D, Vertex, vec2,
        vec4,
    },
};

use super::{
    Canvas, Color,
    atlas::ATLAS,
    canvas::Quad,
    indexed::{COLORS, Indexed},
    ink,
};
use crate::base::Px;

/// The window must be opened with room for this many in a draw call.
pub const QUADS_PER_DRAW_CALL: usize = 8000;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 texel;
varying highp vec2 spot;
varying lowp vec4 tint;
varying lowp vec4 style;
void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    spot = gl_Position.xy * 0.5 + 0.5;
    texel = texcoord;
    tint = color0 / 255.0;
    style = normal;
}";

/// `style` is how lit, and whether a silhouette, additive and masked. With the colour
/// premultiplied, an opacity of zero adds, so one blend mode and one draw call serve for both.
const FRAGMENT_SHADER: &str = "#version 100
precision mediump float;
uniform mediump sampler2D Texture;
uniform sampler2D Colors;
uniform sampler2D LightMap;
varying highp vec2 texel;
varying highp vec2 spot;
varying lowp vec4 tint;
varying lowp vec4 style;
void main() {
    float index = texture2D(Texture, texel).a * 255.0;
    vec4 own = texture2D(Colors, vec2((index + 0.5) / 256.0, 0.5));
    vec4 map = texture2D(LightMap, spot);
    vec3 light = mix(vec3(1.0), min(map.rgb * 2.0, 1.5), style.x);
    vec3 color = min(mix(own.rgb, vec3(1.0), style.y) * tint.rgb * light, 1.0);
    float opacity = own.a * tint.a * mix(1.0, map.a, style.w);
    gl_FragColor = vec4(color * opacity, opacity * (1.0 - style.z));
}";

/// At a scale that is no whole number, only the screen pixel on an edge blends two of the canvas.
const ENLARGING_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
uniform vec3 SizeAndScale;
varying highp vec2 texel;
void main() {
    vec2 at = texel * SizeAndScale.xy;
    vec2 edge = floor(at + 0.5);
    at = edge + clamp((at - edge) * SizeAndScale.z, -0.5, 0.5);
    gl_FragColor = vec4(texture2D(Texture, at / SizeAndScale.xy).rgb, 1.0);
}";

pub struct Gpu {
    enlarging: Material,
    /// For the light map, to which everything adds, and for the frame.
    materials: [Material; 2],
    /// A material does not keep its textures alive.
    _colors: Texture2D,
    mesh: Mesh,
    size: Px,
    light_map: RenderTarget,
    frame: RenderTarget,
}

impl Gpu {
    pub fn new(atlas: Indexed) -> Result<Gpu, macroquad::Error> {
        let ((width, height), format) = (atlas.dimensions(), TextureFormat::Alpha);
        let params = TextureParams { format, width, height, ..Default::default() };
        // SAFETY: nothing else borrows macroquad's context while this is in use.
        let context = unsafe { mq::get_internal_gl() }.quad_context;
        let atlas = Texture2D::from_miniquad_texture(
            context.new_texture_from_data_and_format(&atlas, params),
        );
        let colors = Vec::from_iter(COLORS.iter().flat_map(|color| color.0));
        let colors = Texture2D::from_rgba8(COLORS.len() as u16, 1, &colors);
        [&atlas, &colors].iter().for_each(|texture| texture.set_filter(FilterMode::Nearest));
        let materials = [
            material(BlendFactor::One)?,
            material(BlendFactor::OneMinusValue(BlendValue::SourceAlpha))?,
        ];
        materials.iter().for_each(|material| material.set_texture("Colors", colors.clone()));
        materials[0].set_texture("LightMap", colors.clone());
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(atlas) };
        let size = Px::new(1, 1);
        let uniforms = vec![mq::UniformDesc::new("SizeAndScale", mq::UniformType::Float3)];
        let enlarging = mq::load_material(
            mq::ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: ENLARGING_SHADER },
            mq::MaterialParams { uniforms, ..Default::default() },
        )?;
        Ok(Gpu {
            enlarging,
            materials,
            _colors: colors,
            mesh,
            size,
            light_map: target(size),
            frame: target(size),
        })
    }

    /// Draws the canvas from the top left of the window, each pixel `scale` real pixels wide.
    pub fn show(&mut self, canvas: &Canvas, scale: f32) {
        let size = Px::new(canvas.area().w, canvas.area().h);
        if size != self.size {
            (self.size, self.light_map, self.frame) = (size, target(size), target(size));
        }
        self.materials[1].set_texture("LightMap", self.light_map.texture.clone());
        self.pass(0, self.light_map.clone(), canvas.ambient, &canvas.lights);
        self.pass(1, self.frame.clone(), Color::of(ink::BLACK), &canvas.quads);
        mq::gl_use_default_material();
        mq::set_default_camera();
        let (size, is_whole) = (vec2(size.x as f32, size.y as f32), scale.fract() == 0.0);
        self.frame.texture.set_filter(if is_whole {
            FilterMode::Nearest
        } else {
            FilterMode::Linear
        });
        if !is_whole {
            self.enlarging.set_uniform("SizeAndScale", size.extend(scale));
            mq::gl_use_material(&self.enlarging);
        }
        let dest_size = Some(size * scale / mq::screen_dpi_scale());
        let whole = mq::DrawTextureParams { dest_size, ..Default::default() };
        mq::draw_texture_ex(&self.frame.texture, 0.0, 0.0, mq::WHITE, whole);
        mq::gl_use_default_material();
    }

    fn pass(&mut self, material: usize, target: RenderTarget, background: Color, quads: &[Quad]) {
        let size = vec2(self.size.x as f32, self.size.y as f32);
        let render_target = Some(target);
        mq::set_camera(&Camera2D {
            target: size / 2.0,
            zoom: 2.0 / size,
            render_target,
            ..Default::default()
        });
        mq::clear_background(background.0.into());
        mq::gl_use_material(&self.materials[material]);
        let atlas_size = mq::Vec2::from(ATLAS.size.exact());
        for batch in quads.chunks(QUADS_PER_DRAW_CALL) {
            self.mesh.vertices.clear();
            self.mesh.indices.clear();
            for quad in batch {
                let Quad { shown, paint, .. } = quad;
                let first = self.mesh.vertices.len() as u16;
                self.mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
                let normal = vec4(
                    paint.lit,
                    paint.silhouette.into(),
                    paint.additive.into(),
                    paint.masked.into(),
                );
                for y in [shown.y as f32, shown.bottom() as f32] {
                    for x in [shown.x as f32, shown.right() as f32] {
                        let uv = mq::Vec2::from(quad.texel(x, y)) / atlas_size;
                        let position = mq::Vec2::from(quad.turned([x, y])).extend(0.0);
                        self.mesh.vertices.push(Vertex {
                            position,
                            uv,
                            color: paint.tint.0,
                            normal,
                        });
                    }
                }
            }
            mq::draw_mesh(&self.mesh);
        }
    }
}

fn material(behind: BlendFactor) -> Result<Material, macroquad::Error> {
    let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
    let params = mq::MaterialParams {
        pipeline_params: mq::PipelineParams { color_blend, ..Default::default() },
        textures: vec!["Colors".to_owned(), "LightMap".to_owned()],
        ..Default::default()
    };
    mq::load_material(
        mq::ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER },
        params,
    )
}

fn target(size: Px) -> RenderTarget {
    // With the default of one sample, macroquad asks for a resolve pass that WebGL 1 lacks.
    let params = mq::RenderTargetParams { sample_count: 0, depth: false };
    let target = mq::render_target_ex(size.x as u32, size.y as u32, params);
    target.texture.set_filter(FilterMode::Nearest);
    target
}
