import { dayLabels, t } from "../i18n.js";
import { lineChart } from "../ui/line-chart.js";
import { shareOf } from "./figures.js";

/** @import { CameraFigures, CameraPoint } from "../schema/http.js" */

/**
 * A chart for each figure that two interviews or more have measured.
 * @param {CameraPoint[]} trend
 * @param {(keyof CameraFigures)[]} [others] besides the gaze
 */
export function trendCharts(trend, others = []) {
  const names = new Set(/** @type {const} */ (["gaze_speaking", "gaze_listening", ...others]));
  const labels = dayLabels(trend.map((point) => point.created_at));
  return [...names].flatMap((name) => {
    const points = trend.flatMap(({ figures }, index) => {
      const share = shareOf(figures[name]);
      return share === null ? [] : [{ label: labels[index], value: 100 * share }];
    });
    const title = t("seen.trend", { figure: t(`seen.${name}`) });
    return points.length > 1 ? [lineChart(title, points, { max: 100 })] : [];
  });
}
