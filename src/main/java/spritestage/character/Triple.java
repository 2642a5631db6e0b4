package spritestage.character;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import spritestage.io.json.Json;
import spritestage.message.Text;

/** A place, a size or three angles. x is the character's left, y is up and z is forward. */
public record Triple(double x, double y, double z) {
    public static final Triple ZERO = new Triple(0, 0, 0);

    public static final List<String> AXES = List.of("x", "y", "z");

    public static Triple of(IntToDoubleFunction onAxis) {
        return new Triple(onAxis.applyAsDouble(0), onAxis.applyAsDouble(1), onAxis.applyAsDouble(2));
    }

    public double on(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    /** As a file has it. */
    public JsonNode written() {
        return Json.texts(Stream.of(x, y, z)
                .map(value -> Text.number(Math.rint(value * 100) / 100 + 0.0))
                .toList());
    }

    public Triple plus(Triple other) {
        return of(axis -> on(axis) + other.on(axis));
    }

    Triple towards(Triple other, double share) {
        return of(axis -> on(axis) + (other.on(axis) - on(axis)) * share);
    }

    Triple mirroredPlace() {
        return new Triple(-x, y, z);
    }

    Triple mirroredTurn() {
        return new Triple(x, -y, -z);
    }

    public Vector3d vector() {
        return new Vector3d(x, y, z);
    }

    /** As degrees: first about z, then x, then y. StrictMath gives the same bits on every machine. */
    Matrix3d rotation() {
        Triple sin = of(axis -> StrictMath.sin(Math.toRadians(on(axis))));
        Triple cos = of(axis -> StrictMath.cos(Math.toRadians(on(axis))));
        return new Matrix3d(cos.y, 0, -sin.y, 0, 1, 0, sin.y, 0, cos.y)
                .mul(new Matrix3d(1, 0, 0, 0, cos.x, sin.x, 0, -sin.x, cos.x))
                .mul(new Matrix3d(cos.z, sin.z, 0, -sin.z, cos.z, 0, 0, 0, 1));
    }
}
