package ghostlab.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CostTest {
    private static final long DIAGONAL = Math.round(Cost.STEP * Math.sqrt(2));

    @Test
    void aSumWhoseRoundingShowsIsNotCalledEqual() {
        long h = 9 * Cost.STEP + DIAGONAL;
        assertThat(Cost.format(DIAGONAL + h)).isEqualTo("11.83");
        assertThat(Cost.equalsSign(DIAGONAL, 1, h, DIAGONAL + h)).isEqualTo("≈");
        assertThat(Cost.equalsSign(Cost.STEP, 1, h, Cost.STEP + h)).isEqualTo("=");
        assertThat(Cost.equalsSign(Cost.STEP, 1.5, 2 * Cost.STEP, 4 * Cost.STEP))
                .isEqualTo("=");
    }
}
